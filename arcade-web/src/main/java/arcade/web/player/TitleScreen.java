package arcade.web.player;

import arcade.api.Color;
import arcade.api.Event;
import arcade.api.GameMode;
import arcade.api.Header;
import arcade.core.screens.MenuScreen;
import arcade.core.screens.View;
import arcade.core.screens.Words;
import arcade.core.store.ScoreTable;
import arcade.core.widgets.Layers;
import arcade.core.widgets.Prompts;
import arcade.core.widgets.StartCard;
import arcade.core.widgets.UiSound;
import arcade.runtime.assets.AssetKey;
import arcade.runtime.assets.Assets;
import arcade.runtime.assets.Picture;
import arcade.runtime.render.Scene;
import arcade.runtime.step.ModeChoice;
import arcade.runtime.step.Stepper;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;

/** An exported game's start card. A game without modes gets one too, with a single line to choose. */
final class TitleScreen {
    private static final String COVER = "cabinet:cover";
    private static final String LAST_CHOICE = "choice";

    private final Header game;

    private final Assets assets;
    private final SavedData saved;
    private final IntSupplier speed;
    private final StartCard card;

    TitleScreen(Stepper loaded, Assets assets, SavedData saved, IntSupplier speed, Consumer<UiSound> sounds) {
        game = loaded.header();
        this.assets = assets;
        this.saved = saved;
        this.speed = speed;
        GameMode plain = GameMode.of("play", "Play")
                .withJudging(game.lowestScoreWins() ? GameMode.Judging.LOWEST_SCORE : GameMode.Judging.HIGHEST_SCORE);
        Header withModes = game.modes().isEmpty() ? game.withMode(plain) : game;
        card = new StartCard(withModes, saved.text(LAST_CHOICE), sounds);
        game.cover()
                .map(loaded.scene().assets()::picture)
                .map(cover -> Layers.letterbox(cover.pixels(), MenuScreen.MONITOR_WIDTH, MenuScreen.MONITOR_HEIGHT))
                .ifPresent(fitted -> assets.put(AssetKey.picture(COVER), Picture.of(fitted)));
    }

    ModeChoice choice() {
        return game.modes().isEmpty() ? ModeChoice.NONE : card.choice();
    }

    /** Says whether an event starts the run. */
    boolean accept(Event event, Prompts prompts) {
        boolean starts = card.accept(event, () -> view(prompts));
        if (starts) {
            saved.put(LAST_CHOICE, StartCard.key(card.choice()));
        }
        return starts;
    }

    Scene scene(Prompts prompts) {
        return new Scene(
                Header.DEFAULT_WIDTH, Header.DEFAULT_HEIGHT, view(prompts).drawables(), assets);
    }

    private View view(Prompts prompts) {
        List<String> hints = new ArrayList<>();
        hints.add(card.hints() + prompts.back() + " settings");
        saved.best(ScoreTable.of(game, choice()).atSpeed(speed.getAsInt()))
                .ifPresent(best -> hints.add(
                        "Your best: " + Words.scoreFormat(game, choice()).format(best)));
        if (!game.author().isEmpty()) {
            hints.add("By " + game.author());
        }
        Color accent = MenuScreen.accent(game, 0);
        String cover = assets.picture(COVER) == null ? null : COVER;
        String hint = Words.fit(String.join(" · ", hints), 78);
        return card.draw(accent, cover, prompts, hint);
    }
}
