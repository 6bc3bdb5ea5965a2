package arcade.kit;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Tells null checkers, which know it by its name, that a method and its overrides run before all others. */
@Target(ElementType.METHOD)
@interface Initializer {}
