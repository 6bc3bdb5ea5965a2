package arcade.bench.web;

import arcade.bench.Report;
import arcade.runtime.audio.Mixer;
import arcade.runtime.render.Frames;
import arcade.runtime.stream.StreamReader;
import arcade.runtime.stream.StreamSender;
import arcade.runtime.stream.ViewerFrame;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The bytes and the encoding time of the same frames, in our stream, in x264 and in TigerVNC. */
final class Streams {
    private Streams() {}

    static void measure(Report report) throws Exception {
        List<Path> games = Rig.jarsIn("games");
        // A cabinet has streamed its menu before any game.
        encode(games.get(0), report, false);
        for (Path jar : games) {
            compare(jar, report, true);
        }
        compare(Path.of("examples/raycaster/target/plugin/raycaster.jar"), report, false);
    }

    private static void compare(Path jar, Report report, boolean hasTargets) throws Exception {
        String name = Rig.nameOf(jar);
        Cost ours = encode(jar, report, !hasTargets);
        Cost x264 = x264(jar);
        Cost vnc = TigerVnc.measure(jar);
        String bytes = name + ", bytes";
        String cpu = name + ", CPU";
        if (hasTargets) {
            report.cost(bytes, "kB/s", ours.kilobytesASecond(), "x264", x264.kilobytesASecond(), 5);
            report.cost(cpu, "µs a frame", ours.microsAFrame(), "x264", x264.microsAFrame(), 10);
        } else {
            report.cost(bytes, "kB/s", ours.kilobytesASecond(), "x264", x264.kilobytesASecond());
            report.cost(cpu, "µs a frame", ours.microsAFrame(), "x264", x264.microsAFrame());
        }
        report.cost(bytes, "kB/s", ours.kilobytesASecond(), "TigerVNC", vnc.kilobytesASecond());
        report.cost(cpu, "µs a frame", ours.microsAFrame(), "TigerVNC", vnc.microsAFrame());
    }

    /** Assets and sound count too. */
    private static Cost encode(Path jar, Report report, boolean notesPictures) throws Exception {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        DemoFrames frames = new DemoFrames(jar);
        AtomicLong clock = new AtomicLong();
        StreamReader viewer = new StreamReader(new Mixer());
        StreamSender sender = new StreamSender(clock::get);
        sender.receive(viewer.connect().encode());
        long bytes = 0;
        long nanos = 0;
        int current = 0;
        for (int i = 0; i < DemoFrames.COUNT; i++) {
            ViewerFrame frame = frames.next();
            clock.addAndGet(1_000_000_000 / 60);
            long began = threads.getCurrentThreadCpuTime();
            sender.offer(frame);
            Optional<byte[]> message = sender.poll();
            nanos += threads.getCurrentThreadCpuTime() - began;
            bytes += message.map(sent -> sent.length + webSocketHeader(sent.length))
                    .orElse(0);
            message.ifPresent(viewer::read);
            viewer.report().ifPresent(answer -> sender.receive(answer.encode()));
            current += viewer.scene().drawables().equals(frame.scene().drawables()) ? 1 : 0;
        }
        if (notesPictures || current < DemoFrames.COUNT) {
            report.note(
                    Rig.nameOf(jar) + ", pictures that are not dropped", "a second", 60.0 * current / DemoFrames.COUNT);
        }
        return new Cost(bytes, nanos / 1e9);
    }

    private static int webSocketHeader(int payload) {
        return payload < 126 ? 2 : payload < 65_536 ? 4 : 10;
    }

    /** Painting and converting the colours are not counted, and there is no sound. */
    private static Cost x264(Path jar) throws Exception {
        DemoFrames frames = new DemoFrames(jar);
        Path raw = Rig.WORK.resolve("frames.y4m");
        Path video = Rig.WORK.resolve("frames.h264");
        String size = frames.header().width() + "x" + frames.header().height();
        Process converter = Rig.command(
                        "ffmpeg",
                        "-y",
                        "-v",
                        "error",
                        "-f",
                        "rawvideo",
                        "-pix_fmt",
                        "argb",
                        "-s",
                        size,
                        "-r",
                        60,
                        "-i",
                        "-",
                        "-pix_fmt",
                        "yuv420p",
                        raw)
                .start();
        Frames painter = new Frames();
        try (OutputStream out = converter.getOutputStream()) {
            for (int i = 0; i < DemoFrames.COUNT; i++) {
                int[] argb = painter.next(frames.next().scene(), List.of(), false)
                        .pixels()
                        .argb();
                byte[] bytes = new byte[4 * argb.length];
                ByteBuffer.wrap(bytes).asIntBuffer().put(argb);
                out.write(bytes);
            }
        }
        converter.waitFor();
        String log = Rig.run(Rig.command(
                "ffmpeg",
                "-y",
                "-benchmark",
                "-i",
                raw,
                "-c:v",
                "libx264",
                "-preset",
                "veryfast",
                "-tune",
                "zerolatency",
                "-threads",
                1,
                video));
        Files.delete(raw);
        MatchResult time = Pattern.compile("utime=([\\d.]+)s")
                .matcher(log)
                .results()
                .findFirst()
                .orElseThrow();
        return new Cost(Files.size(video), Double.parseDouble(time.group(1)));
    }
}
