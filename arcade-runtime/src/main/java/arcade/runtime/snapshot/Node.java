package arcade.runtime.snapshot;

/** An object with its layout. For static fields it is the object that their offsets apply to. */
record Node(Object object, Layout layout) {}
