package arcade.runtime.sandbox;

import java.nio.ByteBuffer;
import org.lwjgl.system.JNI;
import org.lwjgl.system.jni.JNINativeInterface;
import org.lwjgl.system.linux.DynamicLinkLoader;

/** Calls C through LWJGL's native library. Only a {@link NativeLoader} may load this class. */
public final class LwjglCalls implements NativeCalls {
    @Override
    public void link(String library) {
        System.load(library);
    }

    @Override
    public long function(long name) {
        return DynamicLinkLoader.ndlsym(0, name);
    }

    @Override
    public long address(ByteBuffer direct) {
        return JNINativeInterface.GetDirectBufferAddress(direct);
    }

    @Override
    public long call(long function, long[] six) {
        return JNI.invokePPPPPPP(six[0], six[1], six[2], six[3], six[4], six[5], function);
    }
}
