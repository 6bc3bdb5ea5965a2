package arcade.core.session;

import arcade.api.Color;
import arcade.core.run.PlayerResult;
import arcade.core.screens.Dialog;
import arcade.core.screens.Words;
import arcade.core.session.Permissions.Permission;
import arcade.core.store.Profile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Who plays beside a session's own player, and how often each has won since the session began. */
final class LocalPlayers {
    private record Result(String game, List<String> winners) {}

    private final Session session;
    private final Map<Integer, String> chosen = new HashMap<>();
    private final Map<Object, Result> results = new HashMap<>();

    LocalPlayers(Session session) {
        this.session = session;
    }

    /** Returns who has a seat, counted from 1. */
    Profile at(int seat) {
        Profile own = session.ownProfile();
        String name = chosen.getOrDefault(seat, "");
        if (seat == 1) {
            return own.guest() && !session.isRemote() ? Profile.unnamed(1) : own;
        }
        return name.isEmpty() || name.equals(own.name()) ? Profile.unnamed(seat) : Profile.named(name);
    }

    List<Profile> first(int seats) {
        return IntStream.rangeClosed(1, seats).mapToObj(this::at).toList();
    }

    void seat(int seat, String name) {
        chosen.values().remove(name);
        chosen.put(seat, name);
    }

    /** Says whether there is any name to give a seat. */
    boolean hasNames() {
        return session.can(Permission.CONFIGURE)
                && session.host.players().names().size() > 1;
    }

    /** Gives a seat after the first the previous or next name that is free, or none. */
    void step(int seat, int direction) {
        List<String> free = new ArrayList<>(hasNames() ? session.host.players().names() : List.of());
        String now = chosen.getOrDefault(seat, "");
        free.removeIf(name -> name.equals(at(1).name()) || (!name.equals(now) && chosen.containsValue(name)));
        free.add("");
        chosen.put(seat, free.get(Math.floorMod(free.indexOf(now) + direction, free.size())));
    }

    /** Counts a round. One that is finished again after a rewind counts once. */
    void record(Object round, String game, List<PlayerResult> players) {
        results.put(round, new Result(game, winners(players)));
    }

    private static List<String> winners(List<PlayerResult> players) {
        return players.stream()
                .filter(PlayerResult::won)
                .map(PlayerResult::name)
                .toList();
    }

    /** Returns the lines of a result: who has won, and each player's score and wins at this game. */
    List<Dialog.Note> describe(String game, List<PlayerResult> players) {
        List<String> winners = winners(players);
        List<Dialog.Note> notes = new ArrayList<>();
        notes.add(new Dialog.Note(
                winners.isEmpty()
                        ? players.size() == 1 ? players.get(0).name() + " did not win" : "No player wins"
                        : String.join(" and ", winners) + (winners.size() == 1 ? " wins!" : " win!"),
                Color.YELLOW));
        notes.add(Dialog.Note.GAP);
        for (PlayerResult player : players) {
            long wins = results.values().stream()
                    .filter(result ->
                            result.game().equals(game) && result.winners().contains(player.name()))
                    .count();
            notes.add(row(player, Words.padLeft(Words.count(wins, "win") + (wins == 1 ? " " : ""), 10)));
        }
        return notes;
    }

    static Dialog.Note row(PlayerResult player, String end) {
        String row = (player.won() ? "★ " : "  ")
                + Words.pad(player.name(), 14)
                + Words.padLeft(Words.number(player.score()), 12)
                + end;
        return new Dialog.Note(row, player.won() ? Color.YELLOW : Color.SILVER);
    }
}
