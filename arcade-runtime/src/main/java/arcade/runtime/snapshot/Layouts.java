package arcade.runtime.snapshot;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes each class's {@link Layout} once. */
final class Layouts {
    private final Map<Class<?>, Layout> byClass = new HashMap<>();

    private @Nullable Class<?> lastType;
    private @Nullable Layout last;

    Layout of(Object object) {
        Layout layout = object.getClass() == lastType ? last : byClass.get(object.getClass());
        if (layout == null) {
            layout = Layout.ofInstances(object.getClass());
            byClass.put(object.getClass(), layout);
        }
        lastType = object.getClass();
        last = layout;
        return layout;
    }
}
