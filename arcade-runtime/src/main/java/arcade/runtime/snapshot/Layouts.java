package arcade.runtime.snapshot;

import java.util.HashMap;
import java.util.Map;

/** Makes each class's {@link Layout} once. */
final class Layouts {
    private final Map<Class<?>, Layout> byClass = new HashMap<>();

    Layout of(Object object) {
        Layout layout = byClass.get(object.getClass());
        if (layout == null) {
            layout = Layout.ofInstances(object.getClass());
            byClass.put(object.getClass(), layout);
        }
        return layout;
    }
}
