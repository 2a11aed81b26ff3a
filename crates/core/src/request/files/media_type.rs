//! A file's Content-Type, by its extension.

use std::path::Path;

pub fn media_type_of(name: &Path) -> String {
    let extension = name.extension().unwrap_or_default().to_ascii_lowercase();
    // mime_guess lacks these, or has them wrong, and JavaScript builds are full of them.
    let media_type = match extension.to_str() {
        Some("mjs" | "cjs") => "text/javascript",
        Some("map") => "application/json",
        _ => mime_guess::from_path(name).first_raw().unwrap_or("application/octet-stream"),
    };
    let charset = if media_type.starts_with("text/") { ";charset=utf-8" } else { "" };
    [media_type, charset].concat()
}
