package arcade.web.compiler;

import arcade.web.patch.CharacterPatch;
import arcade.web.patch.ClassLoaderPatch;
import arcade.web.patch.DoublePatch;
import arcade.web.patch.FloatPatch;
import arcade.web.patch.LongPatch;
import arcade.web.patch.MathPatch;
import arcade.web.patch.OptionalPatch;
import arcade.web.patch.RandomGeneratorPatch;
import arcade.web.patch.RandomPatch;
import arcade.web.patch.RemainderPatch;
import arcade.web.patch.StringBuilderPatch;
import arcade.web.patch.StringPatch;
import arcade.web.patch.ThreadPatch;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.teavm.backend.wasm.WasmRuntime;
import org.teavm.model.AccessLevel;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ExitInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Adds or replaces single methods of TeaVM's class library. Each public static method of a patch stands for the JDK's
 * method of its name. For an instance method, its first parameter is the receiver.
 */
final class Patches {
    private record Patch(Class<?> target, Class<?> methods) {}

    private static final List<Patch> ALL = List.of(
            new Patch(ClassLoader.class, ClassLoaderPatch.class),
            new Patch(Character.class, CharacterPatch.class),
            new Patch(Double.class, DoublePatch.class),
            new Patch(Float.class, FloatPatch.class),
            new Patch(Optional.class, OptionalPatch.class),
            new Patch(StringBuilder.class, StringBuilderPatch.class),
            new Patch(Long.class, LongPatch.class),
            new Patch(Math.class, MathPatch.class),
            new Patch(Random.class, RandomPatch.class),
            new Patch(RandomGenerator.class, RandomGeneratorPatch.class),
            new Patch(WasmRuntime.class, RemainderPatch.class),
            new Patch(String.class, StringPatch.class),
            new Patch(Thread.class, ThreadPatch.class));

    private Patches() {}

    static void apply(ClassHolder type) {
        for (Patch patch : ALL) {
            if (patch.target.getName().equals(type.getName())) {
                Arrays.stream(patch.methods.getMethods())
                        .filter(method -> Modifier.isStatic(method.getModifiers()))
                        .sorted(Comparator.comparing(Method::toString))
                        .forEach(method -> replace(type, method, isStatic(patch.target, method)));
            }
        }
    }

    private static boolean isStatic(Class<?> target, Method patch) {
        return Arrays.stream(target.getMethods())
                .anyMatch(method -> Modifier.isStatic(method.getModifiers())
                        && method.getName().equals(patch.getName())
                        && Arrays.equals(method.getParameterTypes(), patch.getParameterTypes()));
    }

    private static void replace(ClassHolder type, Method patch, boolean isStatic) {
        ValueType[] signature = Stream.concat(
                        Arrays.stream(patch.getParameterTypes()), Stream.of(patch.getReturnType()))
                .map(ValueType::parse)
                .toArray(ValueType[]::new);
        MethodHolder method = new MethodHolder(new MethodDescriptor(
                patch.getName(), Arrays.copyOfRange(signature, isStatic ? 0 : 1, signature.length)));
        method.setLevel(AccessLevel.PUBLIC);
        if (isStatic) {
            method.getModifiers().add(ElementModifier.STATIC);
        }
        method.setProgram(delegate(
                new MethodReference(patch.getDeclaringClass().getName(), patch.getName(), signature), isStatic));
        MethodHolder old = type.getMethod(method.getDescriptor());
        if (old != null) {
            type.removeMethod(old);
        }
        type.addMethod(method);
    }

    /** A method's first variable is its receiver, which a static one leaves unused. */
    private static Program delegate(MethodReference to, boolean isStatic) {
        Program program = new Program();
        if (isStatic) {
            program.createVariable();
        }
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(to);
        call.setArguments(Stream.generate(program::createVariable)
                .limit(to.parameterCount())
                .toArray(Variable[]::new));
        ExitInstruction exit = new ExitInstruction();
        if (!to.getReturnType().equals(ValueType.VOID)) {
            call.setReceiver(program.createVariable());
            exit.setValueToReturn(call.getReceiver());
        }
        BasicBlock block = program.createBasicBlock();
        block.add(call);
        block.add(exit);
        return program;
    }
}
