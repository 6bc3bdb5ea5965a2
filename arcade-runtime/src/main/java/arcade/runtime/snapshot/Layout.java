package arcade.runtime.snapshot;

import arcade.runtime.assets.AssetLoader;
import arcade.runtime.assets.Assets;
import arcade.runtime.render.Scene;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where the fields of a class lie: those of its instances, or its static ones. Final fields are followed but never
 * written, so records, lambdas and enums need no special case.
 */
final class Layout {
    private static final int HEADER_BYTES = 12;
    /** Assets only grow, and a restore is followed by a step that draws, so fields of these types stay as they are. */
    private static final Set<Class<?>> IGNORED = Set.of(Assets.class, AssetLoader.class, Scene.class);

    final Kind kind;
    /** The offsets of the reference fields. The first {@link #mutableReferences} are not final. */
    final long[] references;

    final int mutableReferences;
    /** The offsets of the primitive fields that are not final. */
    final long[] primitives;

    final int[] primitiveSizes;
    private final int bytes;

    private final List<Field> referenceFields = new ArrayList<>();

    private Layout(Kind declared, List<Field> fields) {
        List<Field> finalReferences = new ArrayList<>();
        List<Field> primitiveFields = new ArrayList<>();
        int size = HEADER_BYTES;
        for (Field field : fields) {
            Class<?> type = field.getType();
            size += Memory.size(type);
            if (!Modifier.isFinal(field.getModifiers()) && !IGNORED.contains(type)) {
                (type.isPrimitive() ? primitiveFields : referenceFields).add(field);
            } else if (!type.isPrimitive() && type != String.class && !IGNORED.contains(type)) {
                finalReferences.add(field);
            }
        }
        bytes = size;
        mutableReferences = referenceFields.size();
        referenceFields.addAll(finalReferences);
        references = offsets(referenceFields);
        primitives = offsets(primitiveFields);
        primitiveSizes = new int[primitives.length];
        for (int i = 0; i < primitives.length; i++) {
            primitiveSizes[i] = Memory.size(primitiveFields.get(i).getType());
        }
        kind = declared == Kind.OBJECT && references.length + primitives.length == 0 ? Kind.LEAF : declared;
    }

    static Layout ofInstances(Class<?> type) {
        Kind kind = Kind.of(type);
        return new Layout(kind, kind == Kind.OBJECT || kind == Kind.IMMUTABLE ? instanceFields(type) : List.of());
    }

    static Layout ofStatics(List<Field> fields) {
        return new Layout(Kind.OBJECT, fields);
    }

    /** Leaves out the fields of {@link Enum} itself, where newer JDKs cache the hash code. */
    static List<Field> instanceFields(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> each = type; each != null && each != Enum.class; each = each.getSuperclass()) {
            for (Field field : each.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    fields.add(field);
                }
            }
        }
        return fields;
    }

    private static long[] offsets(List<Field> fields) {
        long[] offsets = new long[fields.size()];
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = Memory.offset(fields.get(i));
        }
        return offsets;
    }

    /** Returns about how much of the heap an instance takes. */
    long bytesOf(Object object) {
        return kind == Kind.ARRAY
                ? bytes
                        + 4
                        + (long) Array.getLength(object)
                                * Memory.size(object.getClass().getComponentType())
                : bytes;
    }

    /** Returns the field of an object that holds a value, if any does. */
    @Nullable
    Field fieldHolding(Object object, Object value) {
        for (int i = 0; i < references.length; i++) {
            if (Memory.reference(object, references[i]) == value) {
                return referenceFields.get(i);
            }
        }
        return null;
    }
}
