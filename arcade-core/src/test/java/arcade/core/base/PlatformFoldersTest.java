package arcade.core.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlatformFoldersTest {
    @TempDir
    Path user;

    private final Map<String, String> environment = new HashMap<>();

    private PlatformFolders on(String system) {
        return new PlatformFolders(system, user, environment::get);
    }

    private Home home(String config, String data, String cache) {
        return new Home(user.resolve(config), user.resolve(data), user.resolve(cache));
    }

    private void set(String variable, String folder) {
        environment.put(variable, user.resolve(folder).toString());
    }

    @Test
    void linuxFollowsTheXdgVariablesThatAreNotEmpty() {
        assertThat(on("Linux").home()).isEqualTo(home(".config/arcade", ".local/share/arcade", ".cache/arcade"));

        set("XDG_CONFIG_HOME", "c");
        set("XDG_DATA_HOME", "d");
        environment.put("XDG_CACHE_HOME", "");
        assertThat(on("Linux").home()).isEqualTo(home("c/arcade", "d/arcade", ".cache/arcade"));
    }

    @Test
    void macOsUsesTheLibraryFolder() {
        String support = "Library/Application Support/Arcade";

        assertThat(on("Mac OS X").home()).isEqualTo(home(support, support, "Library/Caches/Arcade"));
    }

    @Test
    void windowsKeepsOnlyTheSettingsInTheRoamingFolder() {
        assertThat(on("Windows 11").home())
                .isEqualTo(home(
                        "AppData/Roaming/Arcade/config", "AppData/Local/Arcade/data", "AppData/Local/Arcade/cache"));

        set("APPDATA", "r");
        set("LOCALAPPDATA", "l");
        assertThat(on("Windows 11").home()).isEqualTo(home("r/Arcade/config", "l/Arcade/data", "l/Arcade/cache"));
    }

    @Test
    void dataThatAnEarlierVersionLeftInTheRoamingFolderIsUsedUnlessThereIsLocalData() throws IOException {
        Files.createDirectories(user.resolve("AppData/Local/Arcade/cache"));
        Path earlier = Files.createDirectories(user.resolve("AppData/Roaming/Arcade/data"));
        assertThat(on("Windows 10").home().data()).isEqualTo(earlier);

        Path local = Files.createDirectories(user.resolve("AppData/Local/Arcade/data"));
        assertThat(on("Windows 10").home().data()).isEqualTo(local);
    }

    @Test
    void theSystemsTemporaryFolderOnWindowsIsInsideWindows() {
        set("SystemRoot", "Windows");

        assertThat(on("Windows 11").systemTemp()).isEqualTo(user.resolve("Windows/Temp"));
        assertThat(on("Linux").systemTemp()).isEqualTo(Path.of("/tmp"));
    }
}
