package arcade.runtime.sandbox;

import java.nio.ByteBuffer;

/** What {@link Kernel} needs of native code. It is an interface because the implementation has another class loader. */
public interface NativeCalls {
    void link(String library);

    /** Returns the address of the C library's function whose name is at this address. */
    long function(long name);

    long address(ByteBuffer direct);

    /** Calls a function with six integers or pointers. */
    long call(long function, long[] six);
}
