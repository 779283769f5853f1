// Run by `npm pack`: puts the files that the repository does not hold here beside the source.
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";

execFileSync("cargo", ["wasm", "--target-dir", "../../target"], { stdio: "inherit" });
copyFileSync("../../target/wasm32-unknown-unknown/release/flip_game.wasm", "flip_game.wasm");
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) copyFileSync(`../../${licence}`, licence);

// Some bundlers, such as Vite 7, move a package's code and leave its other files behind. So the entry
// point is a copy with the WebAssembly inside it. It must not name the file, or they would ship both.
const inline = `Uint8Array.from(atob("${readFileSync("flip_game.wasm", "base64")}"), (byte) => byte.charCodeAt(0))`;
const source = readFileSync("flip_game.js", "utf8");
writeFileSync("index.js", source.replace('new URL("flip_game.wasm", import.meta.url)', inline));
