package arcade.core.pages;

import arcade.api.Color;
import arcade.api.Option;
import arcade.core.catalog.InstalledPlugin;
import arcade.core.screens.Dialog;
import arcade.core.settings.Settings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The dialogs that change settings. */
final class SettingsPages {
    private static final int WIDTH = 48;
    private static final int VOLUME_STEP = 10;
    private static final String HINT = "←→ change · Esc back";

    private SettingsPages() {}

    static Page main(Cabinet cabinet) {
        return ListPage.of(cabinet, () -> {
            Stage stage = cabinet.stage;
            Settings now = cabinet.settings.current();
            List<Dialog.Item> items = new ArrayList<>();
            items.add(Dialog.Item.action("Name", cabinet.player(), () -> stage.open(new NamePage(cabinet))));
            items.add(Dialog.Item.setting(
                    "Volume",
                    now.volume() + "%",
                    direction ->
                            cabinet.settings.update(old -> old.withVolume(old.volume() + direction * VOLUME_STEP))));
            items.add(Dialog.Item.action(
                    "Display", cabinet.displays.current().name(), () -> stage.open(displays(cabinet))));
            for (InstalledPlugin display : cabinet.catalog.listing().displays()) {
                if (!display.header().options().isEmpty()) {
                    items.add(Dialog.Item.action(
                            display.name() + " options", "…", () -> stage.open(options(cabinet, display))));
                }
            }
            items.add(Dialog.Item.action("Controls", "…", () -> stage.open(RemapPage.overview(cabinet))));
            items.add(Dialog.Item.action("Games in the menu", "…", () -> stage.open(games(cabinet))));
            List<Dialog.Note> notes =
                    Dialog.Note.wrapped(cabinet.settings.problem().orElse(""), WIDTH, 5, Color.ORANGE);
            return new Dialog("SETTINGS", Color.GREEN, WIDTH, notes, items, HINT);
        });
    }

    static Page displays(Cabinet cabinet) {
        return ListPage.of(cabinet, () -> {
            List<Dialog.Item> items = new ArrayList<>();
            for (InstalledPlugin display : cabinet.catalog.listing().displays()) {
                boolean open = display.id().equals(cabinet.displays.current().id());
                items.add(Dialog.Item.action(display.name(), open ? "● in use" : "", () -> {
                    if (!open) {
                        cabinet.switchDisplay(current -> List.of(display));
                    }
                    cabinet.stage.back();
                }));
            }
            return new Dialog("DISPLAY", Color.SKY, 40, List.of(), items, "Esc back");
        });
    }

    private static Page options(Cabinet cabinet, InstalledPlugin display) {
        return ListPage.of(cabinet, () -> {
            List<Dialog.Item> items = new ArrayList<>();
            for (Option option : display.header().options()) {
                String choice = cabinet.settings.current().choice(display.id(), option);
                items.add(Dialog.Item.setting(
                        option.label(), choice, direction -> cabinet.stepOption(display, option, direction)));
            }
            return new Dialog(display.name().toUpperCase(Locale.ROOT), Color.SKY, WIDTH, List.of(), items, HINT);
        });
    }

    private static Page games(Cabinet cabinet) {
        return ListPage.of(cabinet, () -> {
            List<Dialog.Item> items = new ArrayList<>();
            for (InstalledPlugin game : cabinet.catalog.listing().games()) {
                boolean hidden = cabinet.settings.current().hiddenGames().contains(game.id());
                items.add(Dialog.Item.setting(
                        game.name(),
                        hidden ? "hidden" : "shown",
                        direction -> cabinet.settings.update(
                                old -> old.withHiddenGames(toggled(old.hiddenGames(), game.id())))));
            }
            return new Dialog("GAMES", Color.GREEN, WIDTH, List.of(), items, HINT);
        });
    }

    private static Set<String> toggled(Set<String> ids, String id) {
        Set<String> changed = new HashSet<>(ids);
        if (!changed.remove(id)) {
            changed.add(id);
        }
        return changed;
    }
}
