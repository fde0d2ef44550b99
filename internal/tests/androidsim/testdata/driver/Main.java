package sim;

import android.app.AlertDialog;
import android.content.ClipData;
import android.opengl.GLSurfaceView;
import android.os.SystemClock;
import android.view.MotionEvent;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;

/** Does to the app what the test's lines say, as the player and the system would, and answers each with "done". */
public final class Main {
    /** Tells a process that was still alive from one that has exited by itself. */
    private static final int KILLED = 42;

    private static final SortedMap<Integer, float[]> fingers = new TreeMap<>();
    private static String result;

    public static void main(String[] unused) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler(Device::crash);
        System.loadLibrary("gpu");
        if (!Gpu.open()) {
            throw new IllegalStateException("Mesa offers no GLES 3 without a display");
        }
        BufferedReader commands = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = commands.readLine(); line != null; line = commands.readLine()) {
            result = "";
            obey(line.split(" "));
            Device.send("done " + result);
        }
        Runtime.getRuntime().halt(KILLED);
    }

    private static void obey(String[] words) throws Exception {
        switch (words[0]) {
            case "picture":
                Files.write(Path.of(System.getProperty("sim.storage"), "picture"), GLSurfaceView.newest.nextPicture().get());
                break;
            case "call": // from a thread of its own, as an SDK would
                Class.forName(Device.packageName + ".mobile.Mobile").getMethod("call", String.class, String.class)
                    .invoke(null, words[1], words[2]);
                break;
            case "exit":
                System.exit(0);
                break;
            default:
                Device.postDelayed(() -> obeyOnUiThread(words), 0).get();
                Device.postDelayed(() -> {}, 0).get(); // and what that has posted
        }
    }

    private static void obeyOnUiThread(String[] words) {
        switch (words[0]) {
            case "create": Device.task.create(); break;
            case "resume": Device.task.resume(); break;
            case "front": Device.task.comeToFront(); break;
            case "pause": Device.task.pause(); break;
            case "home": Device.task.goHome(); break;
            case "recreate": Device.task.recreate(); break;
            case "finish": Device.task.finish(); break;
            case "back": Device.task.back(); break;
            case "trim": Device.task.trimMemory(Integer.parseInt(words[1])); break;
            case "lose": GLSurfaceView.newest.loseContext(); break;
            case "paused": result = String.valueOf(GLSurfaceView.newest.isPaused()); break;
            case "sleeps": result = String.valueOf(SystemClock.sleeps); break;
            case "dismiss": AlertDialog.showing.dismiss(); break;
            case "compose": Device.keyboard.connection.setComposingText(words[1], 1); break;
            case "commit": Device.keyboard.connection.commitText(words[1], 1); break;
            case "enter": Device.keyboard.connection.commitText("\n", 1); break;
            case "copy": Device.clipboard.setPrimaryClip(ClipData.newPlainText("", words[1])); break;
            case "hideKeyboard": Device.keyboard.show(false); break;
            case "tilt": result = Device.sensors.deliver(number(words[1]), number(words[2]), number(words[3])); break;
            case "down": case "move": case "up": touch(words[0], Integer.parseInt(words[1]), number(words[2]), number(words[3])); break;
            case "cancel":
                Device.task.window().touch(new MotionEvent(MotionEvent.ACTION_CANCEL, 0, fingers));
                fingers.clear();
                break;
            case "turn":
                Device.quarterTurns = Integer.parseInt(words[1]);
                Device.task.changeConfiguration("orientation", "screenSize");
                break;
            case "notch":
                Device.notch = Integer.parseInt(words[1]);
                Device.task.window().layOut();
                break;
            case "language":
                Locale.setDefault(Locale.forLanguageTag(words[1]));
                Device.task.changeConfiguration("locale", "layoutDirection");
                break;
            default: throw new IllegalArgumentException(words[0]);
        }
    }

    private static void touch(String what, int id, float x, float y) {
        fingers.put(id, new float[] {x, y});
        boolean alone = fingers.size() == 1;
        int action = MotionEvent.ACTION_MOVE;
        if (what.equals("down")) {
            action = alone ? MotionEvent.ACTION_DOWN : MotionEvent.ACTION_POINTER_DOWN;
        } else if (what.equals("up")) {
            action = alone ? MotionEvent.ACTION_UP : MotionEvent.ACTION_POINTER_UP;
        }
        Device.task.window().touch(new MotionEvent(action, id, fingers));
        if (what.equals("up")) {
            fingers.remove(id);
        }
    }

    private static float number(String word) { return Float.parseFloat(word); }
}
