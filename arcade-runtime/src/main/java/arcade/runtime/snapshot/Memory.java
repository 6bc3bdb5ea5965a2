package arcade.runtime.snapshot;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes fields by their offsets, through the JDK's internal {@code Unsafe}. Reflection would need every JDK
 * package opened, and takes milliseconds at times on JDK 25. The calls go through method handles because {@code javac
 * --release} hides that class. If a JVM lacks it or fails the self-test, using this class throws a {@link LinkageError}.
 */
final class Memory {
    private static final Object UNSAFE = unsafe();
    private static final MethodHandle GET_REFERENCE = getter("Reference", Object.class);
    private static final MethodHandle GET_BYTE = getter("Byte", byte.class);
    private static final MethodHandle GET_SHORT = getter("Short", short.class);
    private static final MethodHandle GET_INT = getter("Int", int.class);
    private static final MethodHandle GET_LONG = getter("Long", long.class);
    private static final MethodHandle PUT_REFERENCE = setter("Reference", Object.class);
    private static final MethodHandle PUT_BYTE = setter("Byte", byte.class);
    private static final MethodHandle PUT_SHORT = setter("Short", short.class);
    private static final MethodHandle PUT_INT = setter("Int", int.class);
    private static final MethodHandle PUT_LONG = setter("Long", long.class);

    static {
        selfTest();
    }

    private Memory() {}

    static long offset(Field field) {
        return (Long)
                describe(Modifier.isStatic(field.getModifiers()) ? "staticFieldOffset" : "objectFieldOffset", field);
    }

    /** Returns the object to which the offset of a static field applies. */
    static Object base(Field field) {
        return describe("staticFieldBase", field);
    }

    static @Nullable Object reference(Object object, long offset) {
        try {
            return (Object) GET_REFERENCE.invokeExact(object, offset);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    static void setReference(Object object, long offset, @Nullable Object value) {
        try {
            PUT_REFERENCE.invokeExact(object, offset, value);
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** Returns the bits of a primitive field that takes 1, 2, 4 or 8 bytes. */
    static long bits(Object object, long offset, int size) {
        try {
            return switch (size) {
                case 1 -> (long) (byte) GET_BYTE.invokeExact(object, offset);
                case 2 -> (long) (short) GET_SHORT.invokeExact(object, offset);
                case 4 -> (long) (int) GET_INT.invokeExact(object, offset);
                default -> (long) GET_LONG.invokeExact(object, offset);
            };
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    static void setBits(Object object, long offset, int size, long bits) {
        try {
            switch (size) {
                case 1 -> {
                    PUT_BYTE.invokeExact(object, offset, (byte) bits);
                }
                case 2 -> {
                    PUT_SHORT.invokeExact(object, offset, (short) bits);
                }
                case 4 -> {
                    PUT_INT.invokeExact(object, offset, (int) bits);
                }
                default -> {
                    PUT_LONG.invokeExact(object, offset, bits);
                }
            }
        } catch (Throwable e) {
            throw unchecked(e);
        }
    }

    /** Returns how many bytes a value of this type takes, with compressed references. */
    static int size(Class<?> type) {
        if (type == long.class || type == double.class) {
            return 8;
        } else if (type == short.class || type == char.class) {
            return 2;
        }
        return type == byte.class || type == boolean.class ? 1 : 4;
    }

    private static Error unchecked(Throwable failure) {
        return failure instanceof Error error ? error : new LinkageError(failure.toString(), failure);
    }

    private static Object unsafe() {
        try {
            return Class.forName("jdk.internal.misc.Unsafe")
                    .getMethod("getUnsafe")
                    .invoke(null);
        } catch (ReflectiveOperationException e) {
            throw unchecked(e);
        }
    }

    private static Object describe(String method, Field field) {
        try {
            return UNSAFE.getClass().getMethod(method, Field.class).invoke(UNSAFE, field);
        } catch (ReflectiveOperationException e) {
            throw unchecked(e);
        }
    }

    private static MethodHandle getter(String name, Class<?> type) {
        return bind("get" + name, MethodType.methodType(type, Object.class, long.class));
    }

    private static MethodHandle setter(String name, Class<?> type) {
        return bind("put" + name, MethodType.methodType(void.class, Object.class, long.class, type));
    }

    private static MethodHandle bind(String name, MethodType type) {
        try {
            return MethodHandles.lookup().bind(UNSAFE, name, type);
        } catch (ReflectiveOperationException e) {
            throw unchecked(e);
        }
    }

    private static final class Sample {
        boolean flag;
        char letter;
        float single;
        double wide;

        @Nullable
        Object next;

        @Override
        public String toString() {
            return flag + " " + letter + " " + single + " " + wide + " " + next;
        }
    }

    private static void selfTest() {
        Sample from = new Sample();
        from.flag = true;
        from.letter = '♥';
        from.single = -1.5f;
        from.wide = 1e300;
        from.next = "next";
        Sample to = new Sample();
        for (Field field : Sample.class.getDeclaredFields()) {
            long offset = offset(field);
            int size = size(field.getType());
            if (field.getType().isPrimitive()) {
                setBits(to, offset, size, bits(from, offset, size));
            } else {
                setReference(to, offset, reference(from, offset));
            }
        }
        if (!from.toString().equals(to.toString())) {
            throw new LinkageError("fields were copied wrongly: " + to);
        }
    }
}
