/** Compiles the page's Java code and a game to WebAssembly, and packs them into one HTML file. It runs on a JVM. */
@NullMarked
package arcade.web.compiler;

import org.jspecify.annotations.NullMarked;
