//! Frames as video, through the user's own `ffmpeg`.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use super::options::unsuitable;
use super::painter::Film;
use crate::error::{Error, Result};
use crate::progress::Progress;
use crate::text::printable;

const PROGRAM: &str = "ffmpeg";

/// Proof that `ffmpeg` can be run.
#[derive(Clone, Copy)]
pub struct VideoEncoder;

impl VideoEncoder {
    /// Checks for the program, so that a long film need not fail at its end.
    pub fn find() -> Result<Self> {
        let answer = Command::new(PROGRAM).arg("-version").stdin(Stdio::null()).output();
        let works = answer.is_ok_and(|answer| answer.status.success());
        if works { Ok(Self) } else { Err(unsuitable(message!("video-needs-ffmpeg"))) }
    }

    /// Writes the film to `draft`, in the format that `name` asks for.
    pub fn encode(
        self,
        film: &dyn Film,
        frames_a_second: u8,
        name: &Path,
        draft: &Path,
        progress: &Progress,
    ) -> Result<()> {
        let [width, height] = film.size();
        let extension = name.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let container = if extension == "mkv" { "matroska" } else { &extension };
        // The prefix keeps a name from being taken for an option or an address.
        let mut output = OsString::from("file:");
        output.push(draft);
        // A file cannot fill up and stall the program, as a pipe can.
        let mut complaints = tempfile::tempfile()?;
        let mut child = Command::new(PROGRAM)
            .args(["-y", "-loglevel", "error", "-f", "rawvideo", "-pixel_format", "rgb24"])
            .args(["-video_size", &format!("{width}x{height}"), "-framerate", &frames_a_second.to_string(), "-i", "-"])
            // Most players need this pixel format, and it needs even sides.
            .args(["-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2", "-pix_fmt", "yuv420p", "-crf", "20", "-f", container])
            .arg(output)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(complaints.try_clone()?)
            .spawn()?;
        let mut input = child.stdin.take().ok_or(io::Error::from(ErrorKind::BrokenPipe))?;
        let sent =
            film.draw(u16::MAX, progress, &mut |it| Ok(input.write_all(Vec::from_iter(it.pixels()).as_flattened())?));
        drop(input);
        let is_ours = !matches!(sent, Ok(()) | Err(Error::Io(_)));
        if is_ours {
            child.kill()?;
        }
        if child.wait()?.success() || is_ours {
            return sent;
        }
        progress.check()?;
        complaints.rewind()?;
        let cause = printable(io::read_to_string(complaints).unwrap_or_default().lines().next().unwrap_or_default());
        Err(io::Error::other(message!("ffmpeg-failed", cause)).into())
    }
}
