package arcade.display.terminal.tty;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Records the job-control and resize signals. It uses reflection because javac warns of any mention of sun.misc. */
final class Signals implements InvocationHandler {
    static final String RESIZED = "WINCH";
    static final String STOP_REQUESTED = "TSTP";
    static final String CONTINUED = "CONT";

    private final Set<String> raised = ConcurrentHashMap.newKeySet();
    private final Map<String, Object> previous = new HashMap<>();
    private boolean closed;

    synchronized void install() {
        if (closed) {
            return;
        }
        try {
            Object handler = Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {handlerType()}, this);
            for (String name : List.of(RESIZED, STOP_REQUESTED, CONTINUED)) {
                previous.put(name, handle(name, handler));
            }
        } catch (ReflectiveOperationException e) {
            LoggerFactory.getLogger(Signals.class).warn("The terminal's signals cannot be caught", e);
        }
        // The size may have changed before the handler was there.
        raised.add(RESIZED);
    }

    /** Says whether the signal arrived since the last call. */
    boolean take(String name) {
        return raised.remove(name);
    }

    /** Puts the earlier handlers back. */
    synchronized void close() {
        closed = true;
        try {
            for (Map.Entry<String, Object> entry : previous.entrySet()) {
                handle(entry.getKey(), entry.getValue());
            }
        } catch (ReflectiveOperationException e) {
            LoggerFactory.getLogger(Signals.class).warn("The terminal's signals cannot be released", e);
        }
        previous.clear();
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object[] arguments)
            throws ReflectiveOperationException {
        if (method.getDeclaringClass() == Object.class) {
            return method.invoke(this, arguments);
        }
        raised.add(arguments[0].toString().substring("SIG".length()));
        return null;
    }

    private static Object handle(String name, Object handler) throws ReflectiveOperationException {
        Class<?> signal = Class.forName("sun.misc.Signal");
        return signal.getMethod("handle", signal, handlerType())
                .invoke(null, signal.getConstructor(String.class).newInstance(name), handler);
    }

    private static Class<?> handlerType() throws ClassNotFoundException {
        return Class.forName("sun.misc.SignalHandler");
    }
}
