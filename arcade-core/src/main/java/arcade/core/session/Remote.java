package arcade.core.session;

import arcade.core.base.UiState;
import arcade.core.host.Captures;
import arcade.core.settings.SettingsFile;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * What the session of somebody at another machine has in place of the owner's things.
 *
 * @param captures where their captures are written
 * @param downloads takes each of those once it is complete, on any thread
 */
public record Remote(
        SettingsFile settings, UiState uiState, Captures captures, Consumer<Path> downloads, SignIn signIn) {}
