package arcade.core.session;

import arcade.core.catalog.Listing;
import arcade.core.process.InstalledPlugin;
import arcade.core.run.Origin;
import arcade.core.run.Recording;
import arcade.core.run.Rival;
import arcade.core.run.RunOptions;
import arcade.core.run.Seat;
import arcade.core.session.Permissions.Permission;
import arcade.core.settings.Setting;
import arcade.core.store.Profile;
import arcade.core.store.RunRecord;
import arcade.core.store.ScoreTable;
import arcade.runtime.step.ModeChoice;
import java.util.List;
import java.util.OptionalLong;

/** Takes a session into a run: by a start card, anew, by Continue, beside a replay, or to watch one. It is used under the session's lock. */
final class RunStarter {
    private final Session session;
    private final RunOptions options;

    /** With a seed, every run has that one. */
    RunStarter(Session session, OptionalLong seed) {
        this.session = session;
        options = new RunOptions(
                seed,
                session.can(Permission.CONTINUE),
                () -> session.preferences().number(Setting.SPEED),
                Origin.OWN,
                List.of());
    }

    /** Begins a run or, in a game with modes, shows its start card. */
    void play(InstalledPlugin game, Origin origin) {
        session.setTurns(null);
        if (game.header().modes().isEmpty()) {
            play(game, ModeChoice.NONE, origin);
        } else if (session.can(Permission.PLAY)) {
            session.uiState().remember(MenuPage.LAST_GAME, game.id());
            session.rooms.endMembership();
            session.pages.closeAll();
            session.rooms.room().show(session.profile().name(), game, null);
            session.pages.open(new StartPage(session, game, origin));
        }
    }

    /** Plays the game that lies some places on from another in the menu. */
    void playNext(InstalledPlugin game, int places) {
        List<InstalledPlugin> games = session.games();
        if (!games.isEmpty()) {
            play(games.get(Math.floorMod(Listing.indexOf(games, game.id()) + places, games.size())), Origin.OWN);
        }
    }

    /** Friends in this person's room take the last seats, and the others are played at this screen. */
    void play(InstalledPlugin game, ModeChoice choice, Origin origin) {
        if (mayStartGame()) {
            List<Profile> here = session.localPlayers.first(Math.max(
                    1, choice.players() - session.rooms.room().players().size()));
            sit(
                    session.host.start(
                            session.activities.take(game),
                            choice,
                            options.from(origin).with(here),
                            session.profile(),
                            session.notices),
                    0);
        }
    }

    private boolean mayStartGame() {
        boolean may = session.can(Permission.PLAY) && session.activities.reserveGame();
        if (!may && session.can(Permission.PLAY)) {
            session.notices.accept(
                    "The server is full: it runs as many games as it can. Try again soon, or join one in the lobby.");
        }
        return may;
    }

    /** Says whether a game has a daily challenge here: it must be ranked, and no seed may have been chosen. */
    boolean offersDaily(InstalledPlugin game) {
        return session.can(Permission.PLAY)
                && options.seed().isEmpty()
                && game.installed()
                && ScoreTable.of(game.header()).ranks();
    }

    /** Begins a run from the same start as a replay, with that beside it. */
    void race(Recording recording) {
        play(recording.game(), recording.replay().start().choice(), new Origin.Race(recording.replay()));
    }

    void resume(InstalledPlugin game, RunRecord run) {
        RunOptions resumed = options.from(run.table().isDaily() ? Origin.DAILY : Origin.OWN);
        if (mayStartGame()) {
            sit(
                    session.host.resume(
                            game, session.activities.take(game, run), run, resumed, session.profile(), session.notices),
                    run.steps());
        }
    }

    void sit(Seat seat, long resumedSteps) {
        InstalledPlugin game = seat.view().game();
        session.uiState().remember(MenuPage.LAST_GAME, game.id());
        if (seat.leads()) {
            session.rooms.endMembership();
            session.rooms.room().show(session.profile().name(), game, seat.run());
        }
        Rival rival = seat.leads() && seat.run().origin() instanceof Origin.Race race
                ? new Rival(seat, race.rival(), session.host.loadHeadless(game))
                : null;
        Library.notePlayed(session, game.id());
        PlayPage page = new PlayPage(session, seat, resumedSteps, rival);
        session.pages.closeAll();
        session.activities.dropLoadedAhead();
        session.activities.add(page, rival == null ? seat : rival);
        session.pages.open(page);
    }

    void watch(Recording recording) {
        if (mayStartGame()) {
            session.pages.open(new WatchPage(session, recording));
        }
    }
}
