package arcade.web.compiler;

import arcade.web.math.Arithmetic;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Rewrites the instructions of a game that TeaVM compiles to something else than a JVM does. */
final class ExactBytecode extends ClassVisitor {
    ExactBytecode(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    @Override
    public @Nullable MethodVisitor visitMethod(
            int access, String name, String type, String signature, String[] exceptions) {
        if ((access & Opcodes.ACC_NATIVE) != 0) {
            return null; // Dropped, so that a call to it is reported at its line.
        }
        return new MethodVisitor(api, super.visitMethod(access, name, type, signature, exceptions)) {
            @Override
            public void visitInsn(int opcode) {
                boolean divides = opcode == Opcodes.IDIV || opcode == Opcodes.LDIV;
                if (divides || opcode == Opcodes.IREM || opcode == Opcodes.LREM) {
                    super.visitMethodInsn(
                            Opcodes.INVOKESTATIC,
                            Type.getInternalName(Arithmetic.class),
                            divides ? "divide" : "remainder",
                            opcode == Opcodes.IDIV || opcode == Opcodes.IREM ? "(II)I" : "(JJ)J",
                            false);
                } else {
                    super.visitInsn(opcode);
                }
            }

            /** TeaVM starts a record's hash at 1, and the JDK at 0. Each component multiplies that by 31. */
            @Override
            public void visitInvokeDynamicInsn(
                    String method, String descriptor, Handle bootstrap, Object... arguments) {
                super.visitInvokeDynamicInsn(method, descriptor, bootstrap, arguments);
                if (bootstrap.getOwner().equals("java/lang/runtime/ObjectMethods") && method.equals("hashCode")) {
                    super.visitLdcInsn(
                            BigInteger.valueOf(31).pow(arguments.length - 2).intValue());
                    super.visitInsn(Opcodes.ISUB);
                }
            }

            @Override
            public void visitMaxs(int stack, int locals) {
                super.visitMaxs(stack + 1, locals);
            }
        };
    }
}
