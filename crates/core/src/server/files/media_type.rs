//! Chooses a file's Content-Type by its extension.

use std::path::Path;

pub fn media_type_of(name: &Path) -> String {
    let extension = name.extension().unwrap_or_default().to_ascii_lowercase();
    // mime_guess lacks these extensions, or gives them unregistered or obsolete types.
    let media_type = match extension.to_str() {
        Some("mjs" | "cjs" | "ts" | "tsx" | "mts" | "cts") => "text/javascript",
        Some("map") => "application/json",
        Some("mdx") => "text/mdx",
        Some("toml") => "application/toml",
        Some("yaml" | "yml") => "text/yaml",
        Some("xml") => "application/xml",
        Some("woff") => "font/woff",
        Some("otf") => "font/otf",
        Some("m3u8") => "application/vnd.apple.mpegurl",
        _ => mime_guess::from_path(name).first_raw().unwrap_or("application/octet-stream"),
    };
    let charset = if media_type.starts_with("text/") { ";charset=utf-8" } else { "" };
    [media_type, charset].concat()
}
