package arcade.core.widgets;

import arcade.api.Color;
import arcade.api.Event;
import arcade.api.GameMode;
import arcade.api.Header;
import arcade.api.MouseButton;
import arcade.api.MouseEvent;
import arcade.core.input.Presses;
import arcade.core.screens.MenuScreen;
import arcade.core.screens.StartScreen;
import arcade.core.screens.View;
import arcade.runtime.step.ModeChoice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What is chosen on a game's start card: up and down choose the mode, left and right how many play. */
public final class StartCard {
    private final Header game;
    private final Consumer<UiSound> sounds;

    private boolean latching;
    private int mode;
    /** How many want to play. A mode for more or fewer gets the nearest number that it allows. */
    private int wantedPlayers = 1;

    /** Begins at the choice that has this {@link #key}, if the game still offers it. The game must have modes. */
    public StartCard(Header game, String lastKey, Consumer<UiSound> sounds) {
        this.game = game;
        this.sounds = sounds;
        for (ModeChoice choice : ModeChoice.all(game)) {
            if (key(choice).equals(lastKey)) {
                mode = game.modes().indexOf(choice.modeIn(game).orElseThrow());
                wantedPlayers = choice.players();
            }
        }
    }

    /** Returns the text by which a choice is remembered. */
    public static String key(ModeChoice choice) {
        return choice.mode() + " " + choice.players();
    }

    public ModeChoice choice() {
        GameMode chosen = game.modes().get(mode);
        return new ModeChoice(chosen.id(), Math.max(chosen.minPlayers(), Math.min(chosen.maxPlayers(), wantedPlayers)));
    }

    /** Returns the most that can play in any mode. */
    public int mostPlayers() {
        int most = 1;
        for (GameMode each : game.modes()) {
            most = Math.max(most, each.maxPlayers());
        }
        return most;
    }

    /** Has this many play, in the first mode from the chosen one on that is for so many, if there is one. */
    public void setPlayers(int players) {
        for (int i = 0; i < game.modes().size(); i++) {
            int index = (mode + i) % game.modes().size();
            GameMode each = game.modes().get(index);
            if (players >= each.minPlayers() && players <= each.maxPlayers()) {
                mode = index;
                wantedPlayers = players;
                return;
            }
        }
    }

    /** Sets whether keys come with no releases, so that the card says how to let go of a direction that latches. */
    public void setLatching(boolean latching) {
        this.latching = latching;
    }

    /** Returns a hint for each thing that the directions can change now, each followed by a separator. */
    public String hints() {
        GameMode chosen = game.modes().get(mode);
        return (game.modes().size() > 1 ? "↑↓ mode · " : "")
                + (chosen.minPlayers() < chosen.maxPlayers() ? "←→ players · " : "");
    }

    /** Follows an event on the card as it was drawn, and says whether it starts the run. */
    public boolean accept(Event event, Supplier<View> drawn) {
        ModeChoice before = choice();
        int target = event instanceof MouseEvent mouse && event.pressed(MouseButton.LEFT)
                ? drawn.get().targetAt(mouse)
                : View.NOTHING;
        mode = Math.floorMod(
                (target >= 0 ? target : mode) + Presses.vertical(event),
                game.modes().size());
        int more = Presses.horizontal(event) + (target == StartScreen.MORE ? 1 : target == StartScreen.FEWER ? -1 : 0);
        if (more != 0) {
            wantedPlayers = choice().players() + more;
            wantedPlayers = choice().players();
        }
        boolean moved = !key(choice()).equals(key(before));
        boolean starts = !moved && (Presses.confirms(event) || target == StartScreen.START || target == mode);
        if (moved || starts) {
            sounds.accept(moved ? UiSound.MOVE : UiSound.COIN);
        }
        return starts;
    }

    public View draw(Color accent, @Nullable String cover, Prompts prompts, String hint) {
        return draw(accent, cover, prompts, hint, List.of(), choice().players(), StartScreen.Invitation.NONE);
    }

    /** Draws the card with a line for each seat and the way in for others. Only the seats at this screen get controls. */
    public View draw(
            Color accent,
            @Nullable String cover,
            Prompts prompts,
            String hint,
            List<String> seats,
            int seatsHere,
            StartScreen.Invitation invitation) {
        List<List<MenuScreen.Control>> controls = new ArrayList<>();
        for (int player = 1; player <= seatsHere; player++) {
            controls.add(ControlLabels.of(game, prompts, player, latching));
        }
        controls.addAll(Collections.nCopies(choice().players() - seatsHere, List.of()));
        return new StartScreen(game, accent, cover, mode, seats, controls, prompts.confirm(), hint, invitation).draw();
    }
}
