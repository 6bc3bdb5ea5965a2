package arcade.kit;

/** A kind's set-up and tear-down, each of which runs at most once. */
final class Definition {
    final Class<? extends Actor> type;
    private final Runnable setUp;
    private final Runnable tearDown;
    private boolean isSetUp;

    Definition(Class<? extends Actor> type, Runnable setUp, Runnable tearDown) {
        this.type = type;
        this.setUp = setUp;
        this.tearDown = tearDown;
    }

    void setUpFor(Class<?> kind) {
        if (!isSetUp && type.isAssignableFrom(kind)) {
            isSetUp = true;
            setUp.run();
        }
    }

    void tearDown() {
        if (isSetUp) {
            tearDown.run();
        }
    }
}
