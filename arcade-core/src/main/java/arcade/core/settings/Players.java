package arcade.core.settings;

import arcade.core.base.Disk;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;

/**
 * The people who play at this machine, with their controls and accessibility settings. The first keeps those in the
 * cabinet's own file, and each other in a file of the same format. Thread-safe.
 */
public final class Players implements AutoCloseable {
    private static final String PREFIX = "player-";
    private static final String SUFFIX = ".toml";

    private final SettingsFile cabinet;
    private final Path folder;
    private final Map<Path, SettingsFile> byPath = new ConcurrentHashMap<>();
    private final Map<String, SettingsFile> byName = new ConcurrentSkipListMap<>();
    private volatile boolean allRead;

    /** Takes the folder of the files, which need not exist. Each is read when it is first needed. */
    public Players(SettingsFile cabinet, Path folder) {
        this.cabinet = cabinet;
        this.folder = folder;
    }

    /** Reads the files that have not been needed yet, so that no later call waits for the disk. */
    public void readAll() {
        if (!allRead) {
            for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
                if (name.startsWith(PREFIX) && name.endsWith(SUFFIX)) {
                    read(folder.resolve(name));
                }
            }
            allRead = true;
        }
    }

    private void read(Path path) {
        byPath.computeIfAbsent(path, unread -> {
            SettingsFile file = SettingsFile.ofPlayer(path);
            byName.putIfAbsent(file.current().player(), file);
            return file;
        });
    }

    private Path pathOf(String name) {
        return folder.resolve(PREFIX + Disk.fileNameOf(name) + SUFFIX);
    }

    /** Returns every name, the first player's before the others. */
    public List<String> names() {
        readAll();
        Set<String> names = new LinkedHashSet<>();
        names.add(cabinet.current().get(Setting.FIRST_PLAYER));
        names.addAll(byName.keySet());
        names.add(cabinet.current().player());
        names.remove("");
        return List.copyOf(names);
    }

    /** Returns the file with a player's controls and accessibility settings. For a stranger it is the cabinet's. */
    public SettingsFile of(String name) {
        if (!allRead
                && !byName.containsKey(name)
                && !name.equals(cabinet.current().get(Setting.FIRST_PLAYER))) {
            if (folder.toFile().exists() && pathOf(name).toFile().exists()) {
                read(pathOf(name));
            }
            // The name in a file counts, and may have been edited.
            if (!byName.containsKey(name)) {
                readAll();
            }
        }
        return byName.getOrDefault(name, cabinet);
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
        SettingsFile file = SettingsFile.ofPlayer(pathOf(name));
        file.update(now -> now.withPlayer(name).withBindings(cabinet.current().bindings()));
        byName.put(name, file);
        return name;
    }

    @Override
    public void close() {
        byName.values().forEach(SettingsFile::close);
    }
}
