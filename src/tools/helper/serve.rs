//! Puts the JavaScript package and its licences beside the example page, and
//! serves the page to this machine only.

use std::fs;
use std::net::Ipv4Addr;
use std::path::Path;

use tiny_http::{HTTPVersion, Header, Response, ResponseBox, Server};

use crate::cargo::{self, Builder};
use crate::error::Result;
use crate::{files, notices};

pub fn run(repository: &Path, port: &str) -> Result<()> {
    let port: u16 = port
        .parse()
        .map_err(|_| format!("{port:?} is not a port number"))?;
    let folder = repository.join("examples/web").canonicalize()?;
    let mut package = cargo::build(Builder::Cargo, "wasm", &[])?.files;
    package.push(repository.join("bindings/js/src/flip_game.js"));
    package.push(repository.join("bindings/js/flip_game.d.ts"));
    // People publish the folder as it is, and the WebAssembly needs its
    // licences.
    package.push(repository.join("LICENSE-APACHE"));
    package.push(repository.join("LICENSE-MIT"));
    for file in package {
        files::copy_into(&folder, &file)?;
    }
    files::write(&folder.join("NOTICES.txt"), &notices::of_the_bare_library())?;

    let server = Server::http((Ipv4Addr::LOCALHOST, port))
        .map_err(|error| format!("port {port}: {error}. Try `cargo web 0` for any free one."))?;
    println!(
        "Open http://{}/ (Ctrl-C stops the server)",
        server.server_addr()
    );
    for request in server.incoming_requests() {
        let response = file(&folder, request.url()).unwrap_or(Response::empty(404).boxed());
        // `tiny_http` may leave a connection waiting until another closes, and
        // in HTTP/1.0 each does.
        let mut writer = request.into_writer();
        let sent = response.raw_print(&mut writer, HTTPVersion(1, 0), &[], false, None);
        // A browser may leave before it has its answer.
        let _ = sent.and_then(|()| writer.flush());
    }
    Ok(())
}

/// The file that `address` names, unless that lies outside `folder`.
fn file(folder: &Path, address: &str) -> Option<ResponseBox> {
    let name = address.split('?').next()?.trim_start_matches('/');
    let name = if name.is_empty() { "index.html" } else { name };
    let path = folder
        .join(name)
        .canonicalize()
        .ok()
        .filter(|path| path.starts_with(folder))?;
    let kind = match path.extension().unwrap_or_default().to_str() {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        _ => "application/octet-stream",
    };
    let response = Response::from_data(fs::read(path).ok()?)
        .with_header(Header::from_bytes("content-type", kind).ok()?)
        .with_header(Header::from_bytes("cache-control", "no-cache").ok()?);
    Some(response.boxed())
}
