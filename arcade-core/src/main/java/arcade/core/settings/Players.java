package arcade.core.settings;

import arcade.core.base.Disk;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The people who play at this machine, with their controls and accessibility settings. The first keeps those in the
 * cabinet's own file, and each other in a file of the same format. Thread-safe.
 */
public final class Players implements AutoCloseable {
    private static final String PREFIX = "player-";
    private static final String SUFFIX = ".toml";

    private final SettingsFile cabinet;
    private final Path folder;
    private final Map<String, SettingsFile> files = new ConcurrentHashMap<>();

    /** Reads the files in a folder, which need not exist. */
    public Players(SettingsFile cabinet, Path folder) {
        this.cabinet = cabinet;
        this.folder = folder;
        for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
            if (name.startsWith(PREFIX) && name.endsWith(SUFFIX)) {
                SettingsFile file = SettingsFile.ofPlayer(folder.resolve(name));
                files.put(file.current().player(), file);
            }
        }
    }

    /** Returns every name, the first player's before the others. */
    public List<String> names() {
        Set<String> names = new LinkedHashSet<>();
        names.add(cabinet.current().get(Setting.FIRST_PLAYER));
        names.addAll(new TreeSet<>(files.keySet()));
        names.add(cabinet.current().player());
        names.remove("");
        return List.copyOf(names);
    }

    /** Returns the file with a player's controls and accessibility settings. For a stranger it is the cabinet's. */
    public SettingsFile of(String name) {
        return files.getOrDefault(name, cabinet);
    }

    /** Adds a player, who starts with the cabinet's controls, unless the name is known in any letter case. Returns the name. */
    public synchronized String add(String text) {
        String name = Settings.playerName(text);
        if (cabinet.current().get(Setting.FIRST_PLAYER).isEmpty()) {
            cabinet.update(now -> now.with(Setting.FIRST_PLAYER, now.player()));
        }
        for (String known : names()) {
            if (known.equalsIgnoreCase(name)) {
                return known;
            }
        }
        String fileName = PREFIX + Disk.fileNameOf(name) + SUFFIX;
        SettingsFile file = SettingsFile.ofPlayer(folder.resolve(fileName));
        file.update(now -> now.withPlayer(name).withBindings(cabinet.current().bindings()));
        files.put(name, file);
        return name;
    }

    @Override
    public void close() {
        files.values().forEach(SettingsFile::close);
    }
}
