/** A light stand-in for a browser. The end-to-end tests use it too. */
@NullMarked
package arcade.bench.serve.client;

import org.jspecify.annotations.NullMarked;
