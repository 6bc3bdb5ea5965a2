package arcade.core.settings;

import arcade.api.Header;
import arcade.api.Option;
import arcade.core.base.Failure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The settings in force, and their file. Any thread may call any method. A save writes only the settings that were
 * changed here into the file as it is then, so what others wrote meanwhile stays, to be read at the next start.
 */
public final class SettingsFile implements AutoCloseable {
    private static final Path NO_FILE = Path.of("");

    private final Path file;
    private final boolean personal;
    private volatile Settings current = Settings.defaults();
    private volatile Optional<String> problem = Optional.empty();
    private volatile List<TomlText.Entry> entries = List.of();

    /** The settings whose changes are all in the file. After opening, only the saving thread touches it. */
    private Settings saved = current;

    private volatile boolean unsaved;

    // Guarded by this.
    private @Nullable Thread saver;
    private boolean dirty;

    private SettingsFile(Path file, boolean personal) {
        this.personal = personal;
        this.file = file;
    }

    /** Reads the file, if there is one. What cannot be read keeps its default, and {@link #problem} says why. */
    public static SettingsFile open(Path file) {
        return open(file, false);
    }

    /** Does the same for one player's file, which begins with only the settings that are personal. */
    public static SettingsFile ofPlayer(Path file) {
        return open(file, true);
    }

    /** Returns the defaults, whose changes are never saved. */
    public static SettingsFile unsaved() {
        return new SettingsFile(NO_FILE, true);
    }

    private static SettingsFile open(Path file, boolean personal) {
        SettingsFile opened = new SettingsFile(file, personal);
        try {
            Optional<String> text = SharedFile.read(file);
            if (text.isPresent()) {
                opened.saved = opened.inspect(new TomlText(text.get()));
                opened.current = opened.saved;
            }
        } catch (IOException e) {
            opened.fail("cannot be read", e);
        }
        return opened;
    }

    public Settings current() {
        return current;
    }

    /** Says whether the file gives a player's name. */
    public boolean namesPlayer() {
        for (TomlText.Entry entry : entries) {
            if (entry.path().equals(List.of("player"))) {
                return true;
            }
        }
        return false;
    }

    /** Changes the settings at once, and saves them on another thread. */
    public synchronized void update(UnaryOperator<Settings> change) {
        current = change.apply(current);
        if (!file.equals(NO_FILE)) {
            requestSave();
        }
    }

    /** Returns one line on what is wrong with the file, as of the opening or the latest save. */
    public Optional<String> problem() {
        return problem;
    }

    /** Returns one line on the first of this display's entries that names no option or no choice of its header. */
    public Optional<String> problemWith(Header display) {
        for (TomlText.Entry entry : entries) {
            List<String> path = entry.path();
            if (path.size() == 3 && path.subList(0, 2).equals(List.of(SettingsSchema.DISPLAYS, display.id()))) {
                String cause = mismatch(display, path.get(2), entry.value());
                if (cause != null) {
                    return Optional.of(new Problem(entry.line(), String.join(".", path) + ": " + cause).describe(file));
                }
            }
        }
        return Optional.empty();
    }

    private static @Nullable String mismatch(Header display, String optionId, Object value) {
        List<String> ids = new ArrayList<>();
        for (Option option : display.options()) {
            if (option.id().equals(optionId)) {
                return SettingsSchema.isChoice(value, option)
                        ? null
                        : "must be one of " + String.join(", ", option.choices());
            }
            ids.add(option.id());
        }
        return "no such option; this display has " + (ids.isEmpty() ? "none" : String.join(", ", ids));
    }

    /** Waits until every change is saved. One that could not be saved before gets another try. */
    @Override
    public void close() {
        Thread last;
        synchronized (this) {
            if (saver == null && unsaved) {
                requestSave();
            }
            last = saver;
        }
        try {
            if (last != null) {
                last.join();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void requestSave() {
        dirty = true;
        if (saver == null) {
            saver = new Thread(this::saveWhileDirty, "settings");
            saver.start();
        }
    }

    private void saveWhileDirty() {
        while (takeRequest()) {
            try {
                save(current);
            } catch (IOException | RuntimeException e) {
                fail("cannot be saved", e);
            }
        }
    }

    private synchronized boolean takeRequest() {
        boolean requested = dirty;
        dirty = false;
        if (!requested) {
            saver = null;
        }
        return requested;
    }

    private void save(Settings wanted) throws IOException {
        unsaved = true;
        if (!SettingsSchema.values(wanted).equals(SettingsSchema.values(saved))) {
            try (SharedFile shared = SharedFile.lock(file)) {
                TomlText document = new TomlText(SharedFile.read(file).orElseGet(() -> Template.text(personal)));
                if (!document.errors().isEmpty()) {
                    inspect(document);
                    return;
                }
                TomlText edited = SettingsSchema.edit(document, saved, wanted);
                if (!edited.errors().isEmpty()) {
                    throw new IOException(edited.errors().get(0).cause());
                }
                shared.replace(edited.text());
                inspect(edited);
            }
        }
        saved = wanted;
        unsaved = false;
    }

    /** Returns what a document says, and takes note of what is wrong with it. */
    private Settings inspect(TomlText document) {
        List<Problem> problems = new ArrayList<>(document.errors());
        Settings settings = SettingsSchema.read(document, problems);
        entries = document.entries();
        if (problems.isEmpty()) {
            problem = Optional.empty();
        } else {
            String more = problems.size() > 1 ? " (and " + (problems.size() - 1) + " more)" : "";
            String warning = document.errors().isEmpty() ? "" : ". Changes are not saved until this is mended";
            problem = Optional.of(problems.get(0).describe(file) + more + warning);
        }
        return settings;
    }

    private void fail(String what, Exception e) {
        problem = Optional.of(Settings.printable(file + " " + what + ": " + Failure.explain(e)));
    }
}
