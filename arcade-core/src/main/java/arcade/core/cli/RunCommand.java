package arcade.core.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import arcade.api.ButtonEvent;
import arcade.core.base.Disk;
import arcade.core.base.Failure;
import arcade.core.host.Host;
import arcade.core.process.GameFault;
import arcade.core.process.InstalledPlugin;
import arcade.core.replay.Replay;
import arcade.core.run.Timeline;
import arcade.runtime.audio.Cue;
import arcade.runtime.audio.WavRecorder;
import arcade.runtime.step.InputLog;
import arcade.runtime.step.InputScript;
import arcade.runtime.step.ModeChoice;
import arcade.runtime.step.RunStart;
import arcade.runtime.step.Ticks;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Runs a game with no display and no pacing, and stores no score. It stops early at game over.",
        sortOptions = false)
final class RunCommand implements Callable<Integer> {
    private static final long MAX_INPUT_BYTES = 64L << 20;

    @Parameters(paramLabel = "GAME", description = "A game's id, or the path of its JAR.")
    String game = "";

    @Option(
            names = "--frames",
            paramLabel = "N",
            required = true,
            converter = Frames.class,
            description = "How many steps; 60 are a second.")
    long frames;

    @Option(names = "--seed", paramLabel = "N", description = "The run's seed; 0 if not given.")
    long seed;

    @Option(
            names = "--input",
            paramLabel = "FILE",
            description = "Lines of: FRAME down|up BUTTON [PLAYER], FRAME type TEXT or FRAME key KEY.")
    @Nullable
    Path input;

    @Option(names = "--screenshot", paramLabel = "F.png", description = "Saves the last frame.")
    @Nullable
    Path screenshot;

    @Option(names = "--audio", paramLabel = "F.wav", description = "Saves what a player would hear.")
    @Nullable
    Path audio;

    @Option(names = "--record", paramLabel = "F.replay", description = "Saves the run as a replay.")
    @Nullable
    Path record;

    @Option(names = "--json", description = "Prints JSON.")
    boolean json;

    @Mixin
    ModeOptions modes = new ModeOptions();

    @Mixin
    Common common = new Common();

    static final class Frames implements CommandLine.ITypeConverter<Long> {
        @Override
        public Long convert(String word) {
            long frames = word.matches("\\d{1,18}") ? Long.parseLong(word) : -1;
            if (frames < 0 || frames > Ticks.MAX_STEPS) {
                throw new CommandLine.TypeConversionException("'" + word + "' is not a whole number from 0 to "
                        + Ticks.MAX_STEPS + ", the limit of 24 hours");
            }
            return frames;
        }
    }

    @Override
    public Integer call() throws IOException {
        Stream.of(screenshot, audio, record).filter(Objects::nonNull).forEach(Common::checkOutput);
        Common.checkDistinct(input, Common.isId(game) ? null : Path.of(game), screenshot, audio, record);
        InputLog log = input == null ? new InputLog() : read(input);
        try (Host host = common.host(game)) {
            InstalledPlugin chosen = Common.game(host, game);
            ModeChoice choice = modes.choose(chosen.header());
            checkPlayers(log, choice);
            host.settings().problem().ifPresent(Main::warn);
            Timeline run = screenshot == null && audio == null
                    ? Timeline.headless(Common.printing(host), chosen)
                    : Timeline.shown(Common.printing(host), chosen);
            run.begin(RunStart.fresh(seed).with(choice), log);
            if (audio == null) {
                run.await(frames);
            } else {
                Disk.replace(audio, file -> playInto(run, file));
            }
            if (screenshot != null) {
                Disk.replace(screenshot, file -> host.captures().write(run.scene(), file));
            }
            if (record != null) {
                Replay replay = run.record(host.settings().current().player(), false);
                Disk.replace(record, file -> host.captures().write(replay, file));
            }
            GameFault fault = run.fault();
            if (fault != null) {
                return Outcome.fault(run, fault);
            }
            Outcome.print(run, json);
            return 0;
        }
    }

    private void checkPlayers(InputLog log, ModeChoice choice) {
        for (InputLog.Entry entry : choice.mode().isEmpty() ? List.<InputLog.Entry>of() : log.entries()) {
            if (entry.event() instanceof ButtonEvent button && button.player() > choice.players()) {
                throw new Failure(input + " has input for player " + button.player() + " in frame " + entry.step()
                        + ", but the run is for " + choice.players() + "; see --mode and --players");
            }
        }
    }

    private void playInto(Timeline run, Path file) throws IOException {
        try (WavRecorder wav = new WavRecorder(file, run.scene().assets())) {
            List<Cue> cues = new ArrayList<>();
            run.listen(progress -> cues.addAll(progress.cues()));
            long written = 0;
            Timeline.State state;
            do {
                state = run.await(Math.min(frames, written + Ticks.PER_SECOND));
                while (written < run.status().steps()) {
                    wav.advance(++written, cues);
                    cues.clear();
                    run.awaitSound();
                }
            } while (state == Timeline.State.READY && written < frames);
        }
    }

    private static InputLog read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new Failure(file + " is a folder, not an input file");
        } else if (Files.size(file) > MAX_INPUT_BYTES) {
            throw new Failure(file + " is over the limit of 64 MB for an input file");
        }
        try (BufferedReader text = new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
            return InputScript.parse(text.lines());
        } catch (IllegalArgumentException e) {
            throw new Failure(file + ", " + e.getMessage(), e);
        }
    }
}
