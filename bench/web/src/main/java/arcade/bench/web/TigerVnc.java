package arcade.bench.web;

import arcade.api.Area;
import arcade.api.Frame;
import arcade.api.Header;
import arcade.runtime.render.Frames;
import java.awt.Graphics;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.image.BufferedImage;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** TigerVNC's server, showing a game's frames at 60 Hz to a client that asks for lossless Tight and counts the bytes. */
public final class TigerVnc {
    private static final int TIGHT = 7;
    private static final int LAST_RECTANGLE = -224;

    private TigerVnc() {}

    static Cost measure(Path jar) throws Exception {
        Header game = new DemoFrames(jar).header();
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Process server = Rig.command(
                        "Xtigervnc",
                        "-displayfd",
                        1,
                        "-geometry",
                        game.width() + "x" + game.height(),
                        "-depth",
                        24,
                        "-localhost",
                        "-rfbport",
                        port,
                        "-SecurityTypes",
                        "None",
                        "-nolisten",
                        "tcp")
                .start();
        try {
            ProcessBuilder painter = Rig.command(
                    Path.of(System.getProperty("java.home"), "bin", "java"),
                    "-Dsun.java2d.xrender=false",
                    "-cp",
                    System.getProperty("java.class.path"),
                    TigerVnc.class.getName(),
                    jar,
                    port,
                    server.pid());
            painter.environment()
                    .put("DISPLAY", ":" + Rig.await(server, "^\\d+$").group());
            String[] figures = Rig.run(painter).strip().split(" ", -1);
            return new Cost(Long.parseLong(figures[0]), Long.parseLong(figures[1]) / 1e9);
        } finally {
            Rig.stop(server);
        }
    }

    /** Runs with the server as its display, and prints the bytes and the server's nanoseconds of CPU. */
    public static void main(String[] arguments) throws Exception {
        DemoFrames frames = new DemoFrames(Path.of(arguments[0]));
        int width = frames.header().width();
        int height = frames.header().height();
        Window window = new Window(null);
        window.setBounds(0, 0, width, height);
        window.setIgnoreRepaint(true);
        window.setVisible(true);
        Graphics screen = window.getGraphics();
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Frames painter = new Frames();
        ProcessHandle server = ProcessHandle.of(Long.parseLong(arguments[2])).orElseThrow();

        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(arguments[1]))) {
            DataOutputStream out = greet(socket);
            InputStream in = socket.getInputStream();
            Duration before = server.info().totalCpuDuration().orElseThrow();
            long bytes = 0;
            long began = System.nanoTime();
            for (int i = 1; i <= DemoFrames.COUNT; i++) {
                Frame frame = painter.next(frames.next().scene(), List.of(), false);
                image.getRaster()
                        .setDataElements(0, 0, width, height, frame.pixels().argb());
                for (Area area : frame.damage()) {
                    screen.drawImage(
                            image.getSubimage(area.x(), area.y(), area.width(), area.height()),
                            area.x(),
                            area.y(),
                            null);
                }
                Toolkit.getDefaultToolkit().sync();
                // A request for whatever has changed.
                out.write(ByteBuffer.allocate(10)
                        .put((byte) 3)
                        .put((byte) 1)
                        .putInt(0)
                        .putShort((short) width)
                        .putShort((short) height)
                        .array());
                LockSupport.parkNanos(began + i * 1_000_000_000L / 60 - System.nanoTime());
                bytes += in.readNBytes(in.available()).length;
            }
            System.out.println(bytes + " "
                    + server.info()
                            .totalCpuDuration()
                            .orElseThrow()
                            .minus(before)
                            .toNanos());
        }
        System.exit(0);
    }

    /** RFC 6143's handshake, with no security. */
    private static DataOutputStream greet(Socket socket) throws IOException {
        socket.setTcpNoDelay(true);
        DataInputStream in = new DataInputStream(socket.getInputStream());
        DataOutputStream out = new DataOutputStream(socket.getOutputStream());
        out.write(in.readNBytes(12));
        in.skipNBytes(in.readUnsignedByte());
        out.writeByte(1);
        if (in.readInt() != 0) {
            throw new IOException("TigerVNC refused the connection");
        }
        out.writeByte(1);
        in.skipNBytes(20);
        in.skipNBytes(in.readInt());
        out.write(ByteBuffer.allocate(12)
                .putShort((short) (2 << 8))
                .putShort((short) 2)
                .putInt(TIGHT)
                .putInt(LAST_RECTANGLE)
                .array());
        return out;
    }
}
