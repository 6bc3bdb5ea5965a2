package arcade.examples.words;

import arcade.api.Area;
import arcade.api.Button;
import arcade.api.Color;
import arcade.api.Event;
import arcade.api.Header;
import arcade.api.Resource;
import arcade.kit.Canvas;
import arcade.kit.Game;
import arcade.kit.Randoms;
import arcade.kit.TextFile;
import arcade.kit.input.KeyRepeat;
import arcade.kit.input.Menu;
import arcade.kit.input.TextField;
import arcade.kit.show.Effects;
import arcade.kit.show.Jingles;
import arcade.kit.show.StatusBar;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Type the word that the tiles spell, against the clock. */
public final class Words extends Game {
    static final int TIME = 60 * SECOND;
    static final int HINT_COST = 3 * SECOND;

    private static final Header HEADER = Header.game(MAGIC, "words", "Words")
            .withDescription("Unscramble as many words as you can.")
            .withControl("Hint", Button.UP)
            .withControl("Shuffle", Button.DOWN)
            .withDemo("demo.txt", 1);

    private enum Phase {
        CHOOSING,
        GUESSING,
        SHOWING
    }

    private final Menu topics = new Menu(Area.of(240, 240, 160, 64), Color.YELLOW);
    private final TextField guess = new TextField(this, 9, this::check);
    private final KeyRepeat help = new KeyRepeat(30, 20, Button.UP, Button.DOWN);
    private final Effects effects = new Effects(HEADER);
    private final StatusBar status = new StatusBar(HEADER);
    private final List<String> words = new ArrayList<>();
    private Phase phase = Phase.CHOOSING;
    private int solved;
    Rack rack;
    int timeLeft = TIME;

    @Override
    public Header getHeader() {
        return HEADER;
    }

    @Override
    protected List<Resource> resources() {
        return Jingles.resources();
    }

    @Override
    protected void start() {
        rack = new Rack(this, "WORDS");
        after(SECOND / 2, this::spellTitle);
        List<String> lines = List.of(TextFile.read(Words.class, "words.txt").split("\n"));
        for (String line : lines) {
            topics.add(line.substring(0, line.indexOf(' ')), () -> begin(line));
        }
        topics.add("SURPRISE ME", () -> begin(Randoms.pick(lines, random())));
        guess.setFilter(Character::isLetter);
    }

    private void spellTitle() {
        if (phase == Phase.CHOOSING) {
            solve();
        }
    }

    /** Starts on a line of the file: a topic and its words. They come at random, but the short ones first. */
    private void begin(String line) {
        words.addAll(List.of(line.strip().split(" ")));
        status.setNote(words.remove(0), Color.YELLOW);
        Randoms.shuffle(words, random());
        words.sort(Comparator.comparingInt(String::length));
        play(Jingles.START);
        guess.open();
        deal();
    }

    private void deal() {
        if (solved == words.size() || timeLeft <= 0) {
            gameOver();
        } else {
            rack = new Rack(this, word());
            phase = Phase.GUESSING;
        }
    }

    String word() {
        return words.get(solved);
    }

    @Override
    protected void handle(Event event) {
        if (phase != Phase.CHOOSING) {
            guess.handle(event);
        } else if (topics.handle(event)) {
            play(Jingles.SELECT);
        }
    }

    private void check(String typed) {
        if (phase != Phase.GUESSING) {
            return;
        }
        if (!typed.toUpperCase(Locale.ROOT).equals(word())) {
            effects.shake(6);
            return;
        }
        int points = 10 * rack.loose();
        addScore(points);
        effects.popUp("+" + points, 320, Rack.TOP, Color.YELLOW);
        effects.burst(320, Rack.TOP + 24, 60, Color.LIME, Color.YELLOW);
        timeLeft = Math.min(TIME, timeLeft + rack.loose() * SECOND);
        solved++;
        show(Jingles.EXTRA_LIFE, SECOND);
    }

    private void show(String jingle, int steps) {
        solve();
        play(jingle);
        phase = Phase.SHOWING;
        after(steps, this::deal);
    }

    private void solve() {
        while (rack.loose() > 0) {
            rack.placeOne();
        }
    }

    @Override
    protected void step() {
        effects.step();
        if (phase == Phase.GUESSING) {
            help.step(this, 1).ifPresent(this::help);
            if (--timeLeft <= 0) {
                show(Jingles.GAME_OVER, 2 * SECOND);
            }
        }
    }

    private void help(Button button) {
        if (button == Button.DOWN) {
            rack.mix();
        } else if (rack.loose() > 1) {
            rack.placeOne();
            timeLeft -= HINT_COST;
        }
        play(Jingles.SELECT);
    }

    @Override
    protected void draw(Canvas canvas) {
        canvas.rect(0, 0, 640, 384, Color.NIGHT);
        canvas.rect(0, Rack.TOP - 32, 640, 112, Color.PURPLE);
        rack.draw(canvas);
        if (phase == Phase.CHOOSING) {
            topics.draw(canvas);
        } else {
            canvas.rect(0, Rack.TOP + 80, 640 * timeLeft / TIME, 8, timeLeft < TIME / 6 ? Color.RED : Color.CYAN);
            guess.draw(canvas, 280, 256, Color.WHITE);
            canvas.centeredText("TYPE THE WORD     ↑ HINT     ↓ SHUFFLE", 320, 336, Color.GRAY);
        }
        effects.draw(canvas);
        status.draw(canvas, this, 0, 0);
    }
}
