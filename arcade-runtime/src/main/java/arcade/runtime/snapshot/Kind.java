package arcade.runtime.snapshot;

import arcade.api.Drawable;
import arcade.api.Header;
import arcade.api.Palette;
import arcade.api.Resource;
import arcade.api.Sound;
import arcade.api.Tone;
import arcade.api.Tune;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Member;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ThreadLocalRandom;

/** How a snapshot treats the instances of a class. */
enum Kind {
    /** It is small and never changes, or changes nothing that a game can see. It is not entered. */
    LEAF,
    /** Nothing that it leads to ever changes. It is entered only to count its bytes. */
    IMMUTABLE,
    OBJECT,
    ARRAY,
    /** The collector changes its fields, so its entries are saved instead. */
    WEAK_MAP,
    /** It may have state outside the heap, such as a thread, a file or native memory. */
    REFUSED;

    private static final List<Class<?>> IMMUTABLES =
            List.of(Drawable.class, Sound.class, Header.class, Resource.class, Palette.class, Tone.class, Tune.class);
    private static final List<Class<?>> JDK_LEAVES = List.of(
            Enum.class, Member.class, MethodHandle.class, VarHandle.class, Charset.class, Path.class, Throwable.class);
    private static final Set<String> LEAF_NAMES = Set.of(
            "java.lang.String",
            "java.lang.Class",
            "java.lang.invoke.MethodType",
            "java.io.File",
            "java.net.URI",
            "java.net.URL",
            "java.awt.Color",
            "java.util.Locale",
            "java.util.logging.Logger",
            "java.util.regex.Pattern");
    private static final List<String> LEAF_PREFIXES = List.of("java.time.", "java.math.");
    private static final Set<String> PLAIN_PACKAGES = Set.of(
            "java.lang",
            "java.util",
            "java.util.concurrent",
            "java.util.concurrent.atomic",
            "java.util.concurrent.locks",
            "java.util.function",
            "java.util.regex",
            "java.util.stream",
            "java.text",
            "java.awt.geom",
            "jdk.random",
            "jdk.internal.random");
    private static final List<String> PLAIN_PREFIXES =
            List.of("java.nio.Heap", "java.io.ByteArray", "java.awt.Point", "java.awt.Rectangle", "java.awt.Dimension");
    private static final List<Class<?>> NOT_PLAIN = List.of(
            Thread.class,
            ThreadGroup.class,
            ThreadLocal.class,
            ThreadLocalRandom.class,
            ClassLoader.class,
            Module.class,
            Process.class,
            WeakHashMap.class);

    static Kind of(Class<?> type) {
        if (type.isArray()) {
            return ARRAY;
        } else if (type == WeakHashMap.class) {
            return WEAK_MAP;
        } else if (isAny(type, IMMUTABLES)) {
            return IMMUTABLE;
        } else if (type == StaticsLoader.class || (isJdk(type) && isLeaf(type))) {
            return LEAF;
        }
        Class<?> base = type;
        while (!isJdk(base)) {
            base = base.getSuperclass();
        }
        boolean plain = PLAIN_PACKAGES.contains(base.getPackageName()) || startsWithAny(base, PLAIN_PREFIXES);
        return (plain || (base != type && hasNoFields(base))) && !isAny(type, NOT_PLAIN) ? OBJECT : REFUSED;
    }

    static boolean isJdk(Class<?> type) {
        return type.getClassLoader() == null || type.getClassLoader() == ClassLoader.getPlatformClassLoader();
    }

    private static boolean isLeaf(Class<?> type) {
        return LEAF_NAMES.contains(type.getName()) || startsWithAny(type, LEAF_PREFIXES) || isAny(type, JDK_LEAVES);
    }

    private static boolean hasNoFields(Class<?> type) {
        return Layout.instanceFields(type).isEmpty();
    }

    private static boolean isAny(Class<?> type, List<Class<?>> supertypes) {
        for (Class<?> supertype : supertypes) {
            if (supertype.isAssignableFrom(type)) {
                return true;
            }
        }
        return false;
    }

    private static boolean startsWithAny(Class<?> type, List<String> prefixes) {
        for (String prefix : prefixes) {
            if (type.getName().startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }
}
