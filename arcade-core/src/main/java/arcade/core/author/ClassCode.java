package arcade.core.author;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** What each method of a class uses. Classes have their internal names, such as {@code java/util/List}. */
final class ClassCode extends ClassVisitor {
    /**
     * A use of a class.
     *
     * @param member a method's name and descriptor, a field's name, or nothing
     * @param line 0 if the class has no line numbers
     */
    record Use(String owner, String member, int line) {}

    record Method(boolean isStatic, List<Use> uses) {}

    final String name;
    final List<String> supertypes = new ArrayList<>();

    /** By name and descriptor. */
    final Map<String, Method> methods = new LinkedHashMap<>();

    private String source;

    ClassCode(ClassReader file) {
        super(Opcodes.ASM9);
        name = file.getClassName();
        source = name.replace('/', '.');
        supertypes.add(Objects.requireNonNullElse(file.getSuperName(), "java/lang/Object"));
        supertypes.addAll(List.of(file.getInterfaces()));
        file.accept(this, ClassReader.SKIP_FRAMES);
    }

    /** Returns a place in the source, such as "Game.java:12", as far as the class tells it. */
    String place(int line) {
        return line == 0 ? source : source + ":" + line;
    }

    @Override
    public void visitSource(@Nullable String file, @Nullable String debug) {
        source = Objects.requireNonNullElse(file, source);
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String method, String descriptor, @Nullable String signature, String @Nullable [] exceptions) {
        List<Use> uses = new ArrayList<>();
        methods.put(method + descriptor, new Method((access & Opcodes.ACC_STATIC) != 0, uses));
        return new UseCollector(uses);
    }

    private static final class UseCollector extends MethodVisitor {
        private final List<Use> uses;
        private int line;

        UseCollector(List<Use> uses) {
            super(Opcodes.ASM9);
            this.uses = uses;
        }

        private void use(String owner, String member) {
            Type type = Type.getObjectType(owner);
            Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
            if (element.getSort() == Type.OBJECT) {
                uses.add(new Use(element.getInternalName(), member, line));
            }
        }

        @Override
        public void visitLineNumber(int number, Label start) {
            line = number;
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String method, String descriptor, boolean isInterface) {
            use(owner, method + descriptor);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String field, String descriptor) {
            use(owner, field);
        }

        @Override
        public void visitTypeInsn(int opcode, String type) {
            use(type, "");
        }

        @Override
        public void visitTryCatchBlock(Label start, Label end, Label handler, @Nullable String type) {
            if (type != null) {
                use(type, "");
            }
        }

        @Override
        public void visitLdcInsn(Object constant) {
            if (constant instanceof Handle handle) {
                use(handle.getOwner(), handle.getName() + handle.getDesc());
            } else if (constant instanceof Type type && type.getSort() != Type.METHOD) {
                use(type.getInternalName(), "");
            }
        }

        /** Lambdas and method references name their methods in the arguments. */
        @Override
        public void visitInvokeDynamicInsn(String method, String descriptor, Handle bootstrap, Object... arguments) {
            for (Object argument : arguments) {
                visitLdcInsn(argument);
            }
        }
    }
}
