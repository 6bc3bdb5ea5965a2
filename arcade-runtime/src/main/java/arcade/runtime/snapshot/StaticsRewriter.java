package arcade.runtime.snapshot;

import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Makes a static initialiser end by calling {@link StaticsLoader#initialised}. No member is added, as that would change
 * the class's default {@code serialVersionUID}.
 */
final class StaticsRewriter extends ClassVisitor {
    private final ClassWriter writer;
    private String name = "";
    private boolean hasState;
    private boolean hasInitialiser;

    private StaticsRewriter(ClassWriter writer) {
        super(Opcodes.ASM9, writer);
        this.writer = writer;
    }

    /** Reads a class file, or throws an {@link IllegalArgumentException} if it is of a later Java than ASM knows. */
    static StaticsRewriter read(byte[] classFile) {
        ClassReader reader = new ClassReader(classFile);
        StaticsRewriter rewriter = new StaticsRewriter(new ClassWriter(reader, 0));
        reader.accept(rewriter, 0);
        return rewriter;
    }

    /** Says whether it has a static field that can change, or that may lead to something that can. */
    boolean hasState() {
        return hasState;
    }

    boolean hasInitialiser() {
        return hasInitialiser;
    }

    byte[] rewritten() {
        return writer.toByteArray();
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
        this.name = name;
        // An older class cannot load a class constant.
        super.visit(
                (version & 0xFFFF) < Opcodes.V1_5 ? Opcodes.V1_5 : version,
                access,
                name,
                signature,
                parent,
                interfaces);
    }

    @Override
    public FieldVisitor visitField(int access, String field, String descriptor, String signature, Object value) {
        boolean constant = (access & Opcodes.ACC_FINAL) != 0
                && (descriptor.length() == 1 || descriptor.equals("Ljava/lang/String;"));
        hasState |= (access & (Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC)) == Opcodes.ACC_STATIC && !constant;
        return super.visitField(access, field, descriptor, signature, value);
    }

    @Override
    public MethodVisitor visitMethod(int access, String method, String descriptor, String signature, String[] thrown) {
        MethodVisitor unchanged = super.visitMethod(access, method, descriptor, signature, thrown);
        if (!method.equals("<clinit>") || !hasState) {
            return unchanged;
        }
        hasInitialiser = true;
        return new MethodVisitor(Opcodes.ASM9, unchanged) {
            @Override
            public void visitInsn(int opcode) {
                if (opcode == Opcodes.RETURN) {
                    super.visitLdcInsn(Type.getObjectType(name));
                    super.visitMethodInsn(
                            Opcodes.INVOKESTATIC,
                            Type.getInternalName(StaticsLoader.class),
                            "initialised",
                            "(Ljava/lang/Class;)V",
                            false);
                }
                super.visitInsn(opcode);
            }

            @Override
            public void visitMaxs(int stack, int locals) {
                super.visitMaxs(stack + 1, locals);
            }
        };
    }
}
