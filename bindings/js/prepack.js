// Run by `npm pack`. It makes the package's flip_game.js, and puts the licences beside it.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";

execFileSync("cargo", ["wasm", "--target-dir", "../../target"], { stdio: "inherit" });
const wasm = readFileSync("../../target/wasm32-unknown-unknown/release/flip_game.wasm", "base64");

// The source loads flip_game.wasm from beside itself. But some bundlers, such as Vite 7, move a package's
// code and leave its other files behind. So the package has the WebAssembly inside its code instead.
const fromBeside = 'new URL("flip_game.wasm", import.meta.url)';
const fromInside = `Uint8Array.from(atob("${wasm}"), (byte) => byte.charCodeAt(0))`;
writeFileSync("flip_game.js", readFileSync("src/flip_game.js", "utf8").replace(fromBeside, fromInside));

for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) copyFileSync(`../../${licence}`, licence);

// The WebAssembly is built from the bare library, so it holds no other crate.
const rustLicence = readFileSync("../../src/tools/helper/files/rust-LICENSE-MIT", "utf8");
const introduction = "This package's WebAssembly contains parts of Rust's standard library, under this licence.";
writeFileSync("NOTICES.txt", `${introduction}\n\n${rustLicence}`);
