//! Judges a response as it arrives, without keeping it.

use http::Method;

use crate::options::Options;
use crate::transport::Verdict;

/// The statuses and the body that a correct response to one request may have.
pub struct Expected {
    pub statuses: Vec<u16>,
    /// The expected body, or `None` to accept any body.
    pub body: Option<Vec<u8>>,
    pub body_may_vary: bool,
    /// Whether the request is a HEAD, so that no body follows whatever the headers say.
    pub head_only: bool,
}

impl Expected {
    pub fn new(options: &Options) -> Self {
        Self {
            statuses: options.expect_status.clone(),
            body_may_vary: options.body_may_vary,
            body: options
                .expect_body
                .clone()
                .map(String::into_bytes)
                .or_else(|| options.expect_body_file.clone()),
            head_only: options.method == Method::HEAD,
        }
    }

    /// Starts to check a response that has this status.
    pub fn check(&self, status: u16) -> Check<'_> {
        Check { expected: self, status, awaited: self.body.as_deref() }
    }
}

/// The check of one response in progress, which compares each piece of the body as it arrives.
pub struct Check<'a> {
    expected: &'a Expected,
    status: u16,
    /// The part of the expected body that has yet to arrive, or `None` once a byte has differed.
    awaited: Option<&'a [u8]>,
}

impl Check<'_> {
    pub fn body(&mut self, piece: &[u8]) {
        self.awaited = self.awaited.and_then(|awaited| awaited.strip_prefix(piece));
    }

    /// Returns the verdict on the response, supposing that it ends here.
    pub fn verdict(&self) -> Verdict {
        if !self.expected.statuses.contains(&self.status) {
            Verdict::WrongStatus(self.status)
        } else if self.expected.body.is_some() && !self.awaited.is_some_and(<[u8]>::is_empty) {
            if self.expected.body_may_vary { Verdict::Varied } else { Verdict::WrongBody }
        } else {
            Verdict::Correct
        }
    }
}
