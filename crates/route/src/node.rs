//! Carries a route from one addon to another, as a JS value.
//!
//! Rust's layouts hold only within one build. So the value is tagged with the route's `TypeId`,
//! which differs with the compiler and with any dependency, and another build's is refused.

#![allow(unsafe_code)]

use std::any::TypeId;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ptr::{from_ref, null_mut};

use napi::{Env, Error, JsValue, Result, Unknown, check_status, sys};

use crate::NativeRoute;

fn tag() -> sys::napi_type_tag {
    let mut hasher = DefaultHasher::new();
    TypeId::of::<NativeRoute>().hash(&mut hasher);
    sys::napi_type_tag { lower: hasher.finish(), upper: u64::from_be_bytes(*b"handoff!") }
}

pub fn export<'env>(env: &'env Env, route: &'static NativeRoute) -> Result<Unknown<'env>> {
    let (env, route, mut value) = (env.raw(), from_ref(route).cast_mut().cast(), null_mut());
    // SAFETY: this runs on the environment's thread. The route is static, and is only ever read.
    unsafe {
        check_status!(sys::napi_create_external(env, route, None, null_mut(), &mut value))?;
        check_status!(sys::napi_type_tag_object(env, value, &tag()))?;
        Ok(Unknown::from_raw_unchecked(env, value))
    }
}

pub fn import(env: &Env, value: Unknown<'_>) -> Result<NativeRoute> {
    let (env, value, mut is_ours, mut route) = (env.raw(), value.raw(), false, null_mut());
    // SAFETY: only `export` sets the tag, so the pointer is to a static route with this layout.
    // napi-rs links addons so that they are never unloaded.
    unsafe {
        check_status!(sys::napi_check_object_type_tag(env, value, &tag(), &mut is_ours))?;
        if !is_ours {
            return Err(Error::from_reason("the native route is from another build of the addons"));
        }
        check_status!(sys::napi_get_value_external(env, value, &mut route))?;
        Ok(*route.cast::<NativeRoute>())
    }
}
