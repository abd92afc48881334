//! A parsed TOML tree as a source for serde.
//!
//! The `toml` crate has one too, but it makes several copies of each type's reader, for dates and
//! spans, which cost the binary over 100 kB. Enums are not supported.

use std::fmt::{self, Display};

use serde::de::value::StrDeserializer;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Unexpected, Visitor};
use toml::Spanned;
use toml::de::{DeString, DeValue};

type Value<'a> = Spanned<DeValue<'a>>;
type Read<T> = Result<T, Refusal>;

/// Why a tree is not of the type wanted.
#[derive(Debug)]
pub(super) struct Refusal {
    /// The byte where the innermost key or value at fault starts; none for the document itself.
    pub(super) offset: Option<usize>,
    pub(super) cause: String,
}

impl Refusal {
    fn within<T>(self, part: &Spanned<T>) -> Self {
        Self { offset: self.offset.or(Some(part.span().start)), ..self }
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Refusal {}

impl Error for Refusal {
    #[inline(never)]
    fn custom<T: Display>(cause: T) -> Self {
        Self { offset: None, cause: cause.to_string() }
    }
}

/// One value of the tree.
#[derive(Clone, Copy)]
pub(super) struct Node<'a>(pub(super) &'a DeValue<'a>);

impl<'a> Node<'a> {
    /// What the value is, or for a scalar that is well formed, the value itself.
    #[inline(never)]
    fn found(self) -> Unexpected<'a> {
        let too_large = Unexpected::Other("a number that is too large");
        match self.0 {
            DeValue::String(text) => Unexpected::Str(text),
            DeValue::Boolean(truth) => Unexpected::Bool(*truth),
            DeValue::Integer(n) => i64::from_str_radix(n.as_str(), n.radix())
                .map(Unexpected::Signed)
                .or_else(|_| u64::from_str_radix(n.as_str(), n.radix()).map(Unexpected::Unsigned))
                .unwrap_or(too_large),
            DeValue::Float(n) => n.as_str().parse().map_or(too_large, Unexpected::Float),
            DeValue::Datetime(_) => Unexpected::Other("a date"),
            DeValue::Array(_) => Unexpected::Other("an array"),
            DeValue::Table(_) => Unexpected::Other("a table"),
        }
    }
}

impl<'de> Deserializer<'de> for Node<'_> {
    type Error = Refusal;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.found() {
            Unexpected::Str(text) => visitor.visit_str(text),
            Unexpected::Bool(truth) => visitor.visit_bool(truth),
            Unexpected::Signed(number) => visitor.visit_i64(number),
            Unexpected::Unsigned(number) => visitor.visit_u64(number),
            Unexpected::Float(number) => visitor.visit_f64(number),
            other => Err(Refusal::invalid_type(other, &visitor)),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_some(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let DeValue::Array(items) = self.0 else {
            return Err(Refusal::invalid_type(self.found(), &visitor));
        };
        visitor.visit_seq(Items(items.iter()))
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, len: usize, visitor: V) -> Read<V::Value> {
        match self.0 {
            DeValue::Array(items) if items.len() != len => {
                Err(Refusal::invalid_length(items.len(), &visitor))
            }
            _ => self.deserialize_seq(visitor),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let DeValue::Table(table) = self.0 else {
            return Err(Refusal::invalid_type(self.found(), &visitor));
        };
        visitor.visit_map(Entries { rest: &mut table.iter(), value: None })
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &str,
        _fields: &[&str],
        visitor: V,
    ) -> Read<V::Value> {
        self.deserialize_map(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct tuple_struct enum identifier ignored_any
    }
}

#[inline(never)]
fn read<'de, S: DeserializeSeed<'de>>(seed: S, value: &Value) -> Read<S::Value> {
    seed.deserialize(Node(value.get_ref())).map_err(|refusal| refusal.within(value))
}

struct Items<'a>(std::slice::Iter<'a, Value<'a>>);

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Refusal;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        self.0.next().map(|item| read(seed, item)).transpose()
    }
}

struct Entries<'a, 'b> {
    rest: &'b mut dyn Iterator<Item = (&'a Spanned<DeString<'a>>, &'a Value<'a>)>,
    /// That of the key that was read last.
    value: Option<&'a Value<'a>>,
}

impl<'de> MapAccess<'de> for Entries<'_, '_> {
    type Error = Refusal;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let Some((key, value)) = self.rest.next() else { return Ok(None) };
        self.value = Some(value);
        let name = seed.deserialize(StrDeserializer::<Refusal>::new(key.get_ref()));
        name.map(Some).map_err(|refusal| refusal.within(key))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<S::Value> {
        read(seed, self.value.expect("serde asks for a key before its value"))
    }
}
