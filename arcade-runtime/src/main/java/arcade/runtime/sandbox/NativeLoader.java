package arcade.runtime.sandbox;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Objects;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * Links {@link LwjglCalls} to LWJGL's native library without LWJGL's classes, which take 150 to 300 ms to initialise.
 * In their place it defines classes of the same names that only declare one native method each.
 */
final class NativeLoader extends ClassLoader {
    private NativeLoader() {
        super(NativeLoader.class.getClassLoader());
    }

    /** Takes a copy of the library that nothing else in this process loads: a file can belong to only one loader. */
    static NativeCalls load(Path library) throws IOException {
        NativeLoader loader = new NativeLoader();
        loader.declare("org/lwjgl/system/JNI", "invokePPPPPPP", "(JJJJJJJ)J");
        loader.declare("org/lwjgl/system/linux/DynamicLinkLoader", "ndlsym", "(JJ)J");
        loader.declare("org/lwjgl/system/jni/JNINativeInterface", "GetDirectBufferAddress", "(Ljava/nio/Buffer;)J");
        try (InputStream code = Objects.requireNonNull(NativeLoader.class.getResourceAsStream("LwjglCalls.class"))) {
            NativeCalls calls = (NativeCalls)
                    loader.define(code.readAllBytes()).getConstructor().newInstance();
            calls.link(library.toString());
            return calls;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private void declare(String type, String method, String descriptor) {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, type, null, "java/lang/Object", null);
        writer.visitMethod(
                Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC | Opcodes.ACC_NATIVE, method, descriptor, null, null);
        define(writer.toByteArray());
    }

    private Class<?> define(byte[] code) {
        return defineClass(null, code, 0, code.length);
    }
}
