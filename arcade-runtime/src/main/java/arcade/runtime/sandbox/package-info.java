/**
 * The Linux kernel's two means of confining a game. {@link arcade.runtime.sandbox.Landlock} says which files its process
 * may open, and {@link arcade.runtime.sandbox.Seccomp} which system calls it may make. Nothing here relies on the JVM,
 * because a game can reach native memory.
 */
@NullMarked
package arcade.runtime.sandbox;

import org.jspecify.annotations.NullMarked;
