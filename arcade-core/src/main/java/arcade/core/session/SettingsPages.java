package arcade.core.session;

import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Option;
import arcade.core.catalog.Listing;
import arcade.core.process.InstalledPlugin;
import arcade.core.screens.Dialog;
import arcade.core.session.Permissions.Permission;
import arcade.core.settings.Setting;
import arcade.core.settings.SettingsFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The dialogs that change settings. */
final class SettingsPages {
    private static final int WIDTH = 48;
    private static final int VOLUME_STEP = 10;
    private static final String HINT = "←→ change · Esc back";

    private SettingsPages() {}

    static Page main(Session session) {
        return session.can(Permission.CONFIGURE) ? ofOwner(session) : ofVisitor(session);
    }

    private static Page ofVisitor(Session session) {
        return ListPage.of(session, () -> {
            PageStack pages = session.pages;
            List<Dialog.Item> items = new ArrayList<>(personal(session));
            items.addAll(optionsItem(session, session.displays.current()));
            session.signIn()
                    .filter(SignIn::canLink)
                    .filter(signIn -> signIn.invitedTo().isEmpty() && !pages.has(PlayPage.class))
                    .ifPresent(signIn -> {
                        items.add(Dialog.Item.action(
                                "Link another device",
                                "…",
                                () -> pages.open(new LinkCodePage(session, session.ownProfile()))));
                        items.add(Dialog.Item.action(
                                "Enter a link code", "…", () -> pages.open(SignInPage.relinking(session, signIn))));
                    });
            return new Dialog("SETTINGS", Color.GREEN, WIDTH, List.of(), items, HINT);
        });
    }

    private static List<Dialog.Item> optionsItem(Session session, InstalledPlugin display) {
        return display.header().options().isEmpty()
                ? List.of()
                : List.of(Dialog.Item.action(
                        display.name() + " options", "…", () -> session.pages.open(options(session, display))));
    }

    private static Page ofOwner(Session session) {
        return ListPage.of(session, () -> {
            PageStack pages = session.pages;
            List<Dialog.Item> items = new ArrayList<>();
            items.add(
                    Dialog.Item.action("Player", session.profile().name(), () -> pages.open(new PlayersPage(session))));
            items.addAll(shared(session));
            items.add(Dialog.Item.action(
                    "Display", session.displays.current().name(), () -> pages.open(displays(session))));
            for (InstalledPlugin display : session.host.catalog().listing().displays()) {
                if (!display.header().listens()
                        || display.id().equals(session.displays.current().id())) {
                    items.addAll(optionsItem(session, display));
                }
            }
            items.add(Dialog.Item.action("Scores and cabinet", "…", () -> pages.open(new ServicePage(session))));
            List<Dialog.Note> notes =
                    Dialog.Note.wrapped(session.host.settings().problem().orElse(""), WIDTH, 5, Color.ORANGE);
            return new Dialog("SETTINGS", Color.GREEN, WIDTH, notes, items, HINT);
        });
    }

    /** Returns the items that the kiosk's service menu has too. */
    static List<Dialog.Item> shared(Session session) {
        List<Dialog.Item> items = new ArrayList<>(personal(session));
        items.add(Dialog.Item.action("Games in the menu", "…", () -> session.pages.open(games(session))));
        return items;
    }

    private static List<Dialog.Item> personal(Session session) {
        SettingsFile device = session.deviceSettings();
        return List.of(
                Dialog.Item.setting(
                        "Volume",
                        device.current().volume() + "%",
                        direction -> device.update(old -> old.withVolume(old.volume() + direction * VOLUME_STEP))),
                Dialog.Item.action("Accessibility", "…", () -> session.pages.open(accessibility(session))),
                Dialog.Item.action("Controls", "…", () -> session.pages.open(RemapPage.overview(session))));
    }

    private static Page accessibility(Session session) {
        return ListPage.of(session, () -> {
            List<Dialog.Item> items = List.of(
                    item(session, "Flashes", Setting.FLASHES, ""),
                    item(session, "Shakes", Setting.SHAKES, ""),
                    item(session, "Speed of new runs", Setting.SPEED, "%"),
                    item(session, "Colour filter", Setting.COLOR_FILTER, ""),
                    item(session, "High contrast", Setting.HIGH_CONTRAST, ""),
                    item(session, "Music volume", Setting.MUSIC_VOLUME, "%"),
                    item(session, "Effects volume", Setting.EFFECTS_VOLUME, "%"),
                    Dialog.Item.action("Hold or toggle", "…", () -> session.pages.open(toggles(session))));
            List<Dialog.Note> notes =
                    List.of(new Dialog.Note("Slower runs have score tables of their own", Color.SILVER));
            return new Dialog("ACCESSIBILITY", Color.GREEN, WIDTH, notes, items, HINT);
        });
    }

    private static Page toggles(Session session) {
        return ListPage.of(session, () -> {
            List<Dialog.Item> items = new ArrayList<>();
            for (Button button : Button.values()) {
                Setting setting = Setting.of(button);
                if (setting != null) {
                    String key = session.prompts().touch()
                            ? ""
                            : "  (" + session.prompts().of(button) + ")";
                    items.add(item(session, button + key, setting, ""));
                }
            }
            String text = "In a game, a button that toggles stays down from one press until the next.";
            return new Dialog(
                    "HOLD OR TOGGLE",
                    Color.GREEN,
                    WIDTH,
                    Dialog.Note.wrapped(text, WIDTH, 2, Color.SILVER),
                    items,
                    HINT);
        });
    }

    static Dialog.Item item(Session session, String label, Setting setting, String unit) {
        SettingsFile file = setting.isPersonal() ? session.personal() : session.host.settings();
        return Dialog.Item.setting(
                label,
                file.current().get(setting) + unit,
                direction -> file.update(old -> old.stepped(setting, direction)));
    }

    static Page displays(Session session) {
        return ListPage.of(session, () -> {
            List<Dialog.Item> items = new ArrayList<>();
            for (InstalledPlugin display : session.host.catalog().listing().displays()) {
                boolean open = display.id().equals(session.displays.current().id());
                items.add(Dialog.Item.action(display.name(), open ? "● in use" : "", () -> {
                    if (!open) {
                        session.pages.displayChanging();
                        session.displays.choose(display);
                    }
                    session.pages.back();
                }));
            }
            for (Listing.Untrusted jar : session.host.catalog().listing().untrusted()) {
                for (InstalledPlugin display : jar.displays()) {
                    items.add(Dialog.Item.action(
                            display.name(), "not trusted", () -> session.pages.open(new TrustPage(session, jar))));
                }
            }
            return new Dialog("DISPLAY", Color.SKY, 40, List.of(), items, "Esc back");
        });
    }

    private static Page options(Session session, InstalledPlugin display) {
        return ListPage.of(session, () -> {
            List<Dialog.Item> items = new ArrayList<>();
            for (Option option : display.header().options()) {
                String choice = session.deviceSettings().current().choice(display.id(), option);
                items.add(Dialog.Item.setting(
                        option.label(), choice, direction -> session.displays.stepOption(display, option, direction)));
            }
            return new Dialog(display.name().toUpperCase(Locale.ROOT), Color.SKY, WIDTH, List.of(), items, HINT);
        });
    }

    private static Page games(Session session) {
        return ListPage.of(session, () -> {
            List<Dialog.Item> items = new ArrayList<>();
            for (InstalledPlugin game : session.host.catalog().listing().games()) {
                boolean hidden = session.host.settings().current().hiddenGames().contains(game.id());
                items.add(Dialog.Item.setting(
                        game.name(),
                        hidden ? "hidden" : "shown",
                        direction -> session.host.settings().update(old -> old.withHiddenToggled(game.id()))));
            }
            return new Dialog("GAMES", Color.GREEN, WIDTH, List.of(), items, HINT);
        });
    }
}
