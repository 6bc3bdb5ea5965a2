package arcade.web.patch;

/** There is one thread. */
public final class ThreadPatch {
    private ThreadPatch() {}

    @SuppressWarnings("NamedLikeContextualKeyword")
    public static void yield() {}
}
