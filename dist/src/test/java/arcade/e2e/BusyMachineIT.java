package arcade.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import arcade.core.fixtures.PluginJar;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

@Isolated("it would starve the other tests")
class BusyMachineIT extends UserTest {
    @Test
    void aSlowStepOnABusyProcessorIsNoHang() throws IOException {
        Tool.require("taskset");
        String burn = "if (steps++ == 1) for (long end = cpu() + 400_000_000; cpu() < end; ) {}";
        String cpu =
                "long cpu() { return java.lang.management.ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime(); }";
        // Linux shares a processor out among sessions, and a game has its own.
        String busy = "setsid sh -c 'while [ ! -e \"$0\" ]; do sleep 0.05; done; while :; do :; done' \"$1\"";
        Path began = folder.resolve("began");
        user.environment.put("BEGAN", began.toString());
        String signal = "try { new java.io.File(System.getenv(\"BEGAN\")).createNewFile(); } catch (Exception e) {} ";
        user.trust(install(PluginJar.counter("steps++;", signal + burn, "String typed;", "String typed; " + cpu)));
        user.json("list");
        String script = "for i in 1 2 3 4 5 6 7; do " + busy + " & all=\"$all $!\"; done;"
                + " \"$0\" run counter --frames 3 --json; status=$?; kill $all; exit $status";

        Tool.Result run = Tool.run(user.prepare("taskset", "-c", "0", "sh", "-c", script, Arcade.SCRIPT, began));

        assertThat(run.json().get("frames").asInt()).isEqualTo(3);
    }
}
