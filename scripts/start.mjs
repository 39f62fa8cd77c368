// Builds, then serves the site on loopback and prints its address.
import "./build.mjs";

const { preview } = await import("vite");
const server = await preview();
console.log(`\nPuddlejump is running at ${server.resolvedUrls?.local[0]}  (Ctrl+C stops it)`);
