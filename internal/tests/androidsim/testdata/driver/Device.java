package sim;

import android.app.Task;
import android.content.ClipboardManager;
import android.hardware.SensorManager;
import android.view.inputmethod.InputMethodManager;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The phone that the stand-ins share: its screen, its folders, the installed app and the UI thread. */
public final class Device {
    public static final float DENSITY = 1.5f;
    public static final int sdk = Integer.getInteger("sim.sdk");
    public static final String packageName = System.getProperty("sim.package");
    public static final String manifest;

    public static final Task task = new Task();
    public static final SensorManager sensors = new SensorManager();
    public static final InputMethodManager keyboard = new InputMethodManager();
    public static final ClipboardManager clipboard = new ClipboardManager();
    public static int quarterTurns = 1;
    public static int notch;

    private static final int SHORT_SIDE = 360, LONG_SIDE = 640;
    private static final String UI_THREAD = "UIThread";
    private static final ScheduledExecutorService ui = Executors.newSingleThreadScheduledExecutor(run -> new Thread(run, UI_THREAD));
    private static final OutputStream reports;

    static {
        try {
            manifest = Files.readString(Path.of(System.getProperty("sim.manifest")));
            reports = new FileOutputStream("/dev/fd/3"); // Go takes the standard output over
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static int width() { return quarterTurns % 2 == 1 ? LONG_SIDE : SHORT_SIDE; }
    public static int height() { return quarterTurns % 2 == 1 ? SHORT_SIDE : LONG_SIDE; }

    public static String manifestAttribute(String name) {
        Matcher match = Pattern.compile("android:" + name + "=\"([^\"]*)\"").matcher(manifest);
        return match.find() ? match.group(1) : "";
    }

    public static File folder(String name) {
        File folder = new File(System.getProperty("sim.storage"), name);
        folder.mkdirs();
        return folder;
    }

    public static void since(int level) {
        if (sdk < level) {
            throw new NoSuchMethodError("this came with API level " + level);
        }
    }

    public static void onUiThread() {
        if (!Thread.currentThread().getName().equals(UI_THREAD)) {
            throw new IllegalStateException("this belongs on the UI thread");
        }
    }

    public static void post(Runnable work) { postDelayed(work, 0); }

    public static Future<?> postDelayed(Runnable work, long ms) {
        return ui.schedule(() -> {
            try {
                work.run();
            } catch (Throwable e) {
                crash(Thread.currentThread(), e);
            }
        }, ms, TimeUnit.MILLISECONDS);
    }

    public static void sleep(long ms) {
        try {
            Thread.sleep(ms);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Tells the test of something that the app has made the system do. */
    public static void report(String event) { send("android " + event); }

    static void crash(Thread thread, Throwable e) {
        send("crash " + thread.getName() + ": " + e);
        for (Throwable cause = e; cause != null; cause = cause.getCause()) {
            for (StackTraceElement call : cause.getStackTrace()) {
                send("crash     " + call);
            }
        }
        Runtime.getRuntime().halt(1);
    }

    static void send(String line) {
        try {
            reports.write((line + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            Runtime.getRuntime().halt(1); // the test has gone
        }
    }
}
