package arcade.web.compiler;

import org.teavm.extension.spi.reflection.SimpleReflectionPolicy;

/** Lets the kit make a new instance of a game's class for each run. */
public final class GameReflection extends SimpleReflectionPolicy {
    private static final String GAME = "arcade.kit.Game";

    @Override
    protected void setup() {
        if (environment().findClass(GAME) != null) {
            selectClasses(extending(GAME))
                    .reflectableMethods(method -> method.name().equals("<init>")
                            && method.parameters().isEmpty());
        }
    }
}
