package arcade.core.pages;

import arcade.core.catalog.Catalog;
import arcade.core.home.Home;
import arcade.core.home.Memory;
import arcade.core.settings.SettingsFile;
import arcade.runtime.audio.Mixer;

/** What a cabinet shares with the thread that runs its displays. */
public record Parts(
        Home home,
        Catalog catalog,
        SettingsFile settings,
        Memory memory,
        Mixer mixer,
        Notices notices,
        DisplayChoice displays) {}
