//! Values to JavaScript and back. Each macro states a type's fields once, for both the conversion and the
//! TypeScript declaration. Serde would do the same with a fifth more code to download.

use js_sys::{Array, Int32Array, Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;

pub(super) trait ToJs {
    fn to_js(&self) -> JsValue;
}

pub(super) trait FromJs: Sized {
    /// `None` for a value of another type.
    fn from_js(value: &JsValue) -> Option<Self>;
}

/// `is_cut_short` and `OffBoard` become `isCutShort` and `offBoard`.
#[inline(never)]
pub(super) fn camel_case(name: &str) -> JsValue {
    let (mut text, mut before) = (String::with_capacity(name.len()), None);
    for letter in name.chars() {
        match before.replace(letter) {
            None => text.push(letter.to_ascii_lowercase()),
            Some('_') => text.push(letter.to_ascii_uppercase()),
            Some(_) if letter == '_' => {}
            Some(_) => text.push(letter),
        }
    }
    text.into()
}

#[inline(never)]
pub(super) fn put(object: &Object, name: &str, value: &dyn ToJs) {
    // It fails only on a frozen object.
    let _ = Reflect::set(object, &camel_case(name), &value.to_js());
}

#[inline(never)]
pub(super) fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &camel_case(name)).unwrap_or_default()
}

pub(super) fn take<T: FromJs>(object: &JsValue, name: &str) -> Option<T> {
    T::from_js(&field(object, name))
}

/// The name and the data of an enum's variant, which is sent as `"name"` or as `{ name: data }`.
pub(super) fn variant_of(value: &JsValue) -> Option<(String, JsValue)> {
    if let Some(name) = value.as_string() {
        return Some((name, JsValue::UNDEFINED));
    }
    let name = Object::keys(value.dyn_ref::<Object>()?).get(0).as_string()?;
    let data = field(value, &name);
    Some((name, data))
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl ToJs for $number {
            fn to_js(&self) -> JsValue {
                JsValue::from_f64(*self as f64)
            }
        }

        impl FromJs for $number {
            fn from_js(value: &JsValue) -> Option<$number> {
                value.as_f64().map(|number| number as $number)
            }
        }
    )*};
}

numbers!(u8, u32, i32, usize, f32, f64);

impl ToJs for bool {
    fn to_js(&self) -> JsValue {
        JsValue::from_bool(*self)
    }
}

/// A flag that is left out is off.
impl FromJs for bool {
    fn from_js(value: &JsValue) -> Option<bool> {
        Some(value.is_truthy())
    }
}

impl ToJs for &str {
    fn to_js(&self) -> JsValue {
        JsValue::from_str(self)
    }
}

impl ToJs for String {
    fn to_js(&self) -> JsValue {
        JsValue::from_str(self)
    }
}

impl FromJs for String {
    fn from_js(value: &JsValue) -> Option<String> {
        value.as_string()
    }
}

impl ToJs for Uint8Array {
    fn to_js(&self) -> JsValue {
        self.into()
    }
}

impl ToJs for Int32Array {
    fn to_js(&self) -> JsValue {
        self.into()
    }
}

impl FromJs for Int32Array {
    fn from_js(value: &JsValue) -> Option<Int32Array> {
        value.dyn_ref().cloned()
    }
}

impl<T: ToJs> ToJs for Option<T> {
    fn to_js(&self) -> JsValue {
        self.as_ref().map_or(JsValue::UNDEFINED, T::to_js)
    }
}

impl<T: FromJs> FromJs for Option<T> {
    fn from_js(value: &JsValue) -> Option<Option<T>> {
        if value.is_undefined() || value.is_null() { Some(None) } else { T::from_js(value).map(Some) }
    }
}

impl<T: ToJs> ToJs for Vec<T> {
    fn to_js(&self) -> JsValue {
        let array = Array::new();
        for item in self {
            array.push(&item.to_js());
        }
        array.into()
    }
}

impl<T: FromJs> FromJs for Vec<T> {
    fn from_js(value: &JsValue) -> Option<Vec<T>> {
        let (array, mut items) = (value.dyn_ref::<Array>()?, Vec::new());
        for index in 0..array.length() {
            items.push(T::from_js(&array.get(index))?);
        }
        Some(items)
    }
}

impl<A: ToJs, B: ToJs> ToJs for (A, B) {
    fn to_js(&self) -> JsValue {
        Array::of2(&self.0.to_js(), &self.1.to_js()).into()
    }
}

/// Gives the type of this name the TypeScript declaration that a struct or enum written this way would have.
macro_rules! declare {
    ($(#[$attribute:meta])* $keyword:ident $name:ident $($body:tt)*) => {
        #[allow(dead_code)]
        const _: () = {
            #[derive(tsify::Tsify)]
            #[serde(rename_all = "camelCase")]
            $(#[$attribute])*
            pub $keyword $name $($body)*

            impl tsify::Tsify for self::$name {
                type JsType = <$name as tsify::Tsify>::JsType;
                const DECL: &'static str = "";
            }
        };
    };
}

/// An object. A field is the struct's own unless it has an expression, in which the struct has the name in brackets.
macro_rules! object {
    ($name:ident { $($fields:tt)* }) => {
        object!($name(own) { $($fields)* });
    };
    ($name:ident($own:ident) { $($field:ident: $type:ty $(= $value:expr)?),* $(,)? }) => {
        declare!(struct $name { $($field: $type),* });

        impl ToJs for $name {
            fn to_js(&self) -> JsValue {
                let ($own, object) = (self, js_sys::Object::new());
                $(
                    let value: &$type = &object!(@value $own.$field $(, $value)?);
                    put(&object, stringify!($field), value);
                )*
                object.into()
            }
        }
    };
    (@value $field:expr) => { $field };
    (@value $field:expr, $value:expr) => { $value };
}

/// An object that the page sends. With `sent`, one that it also gets.
macro_rules! received {
    (sent $name:ident { $($field:ident: $type:ty),* $(,)? }) => {
        object!($name { $($field: $type),* });
        received!(@from $name { $($field),* });
    };
    ($name:ident { $($(#[$attribute:meta])* $field:ident: $type:ty),* $(,)? }) => {
        declare!(struct $name { $($(#[$attribute])* $field: $type),* });
        received!(@from $name { $($field),* });
    };
    (@from $name:ident { $($field:ident),* }) => {
        impl FromJs for $name {
            fn from_js(value: &JsValue) -> Option<$name> {
                Some($name { $($field: take(value, stringify!($field))?),* })
            }
        }
    };
}

/// A struct that exists only to be sent.
macro_rules! record {
    ($(#[$attribute:meta])* $name:ident { $($(#[$note:meta])* $field:ident: $type:ty),* $(,)? }) => {
        $(#[$attribute])*
        pub(crate) struct $name { $($(#[$note])* pub $field: $type),* }

        object!($name { $($field: $type),* });
    };
}

/// An enum without data, as a string.
macro_rules! names {
    ($name:ident { $($variant:ident),* $(,)? }) => {
        declare!(enum $name { $($variant),* });

        impl ToJs for $name {
            fn to_js(&self) -> JsValue {
                camel_case(match self {
                    $($name::$variant => stringify!($variant)),*
                })
            }
        }

        impl FromJs for $name {
            fn from_js(value: &JsValue) -> Option<$name> {
                [$($name::$variant),*].into_iter().find(|variant| variant.to_js() == *value)
            }
        }
    };
}

/// An enum with data, as an object whose `kind` names the variant.
macro_rules! tagged {
    ($name:ident { $($variant:ident $({ $($field:ident: $type:ty),* })?),* $(,)? }) => {
        declare!(#[serde(tag = "kind")] enum $name { $($variant $({ $($field: $type),* })?),* });

        impl ToJs for $name {
            fn to_js(&self) -> JsValue {
                let object = js_sys::Object::new();
                let kind = match self {
                    $($name::$variant $({ $($field),* })? => {
                        $($(put(&object, stringify!($field), $field as &$type);)*)?
                        stringify!($variant)
                    })*
                };
                put(&object, "kind", &camel_case(kind).as_string());
                object.into()
            }
        }
    };
}

pub(super) use {declare, names, object, received, record, tagged};
