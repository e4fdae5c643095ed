//! A priority queue for priorities that never fall, nor rise by much at once: a ring of buckets.

/// More would be slow to set up, for a search that may be short.
const MOST_BUCKETS: u64 = 1 << 14;
const WORD: usize = u64::BITS as usize;

pub struct Buckets<T> {
    ring: Vec<Vec<T>>,
    /// A bit for each bucket that has been pushed to since it was last opened.
    filled: Vec<u64>,
    /// A bucket holds the priorities that agree above this many bits.
    shift: u32,
    /// Those higher bits, for the bucket that is open.
    level: usize,
}

impl<T> Buckets<T> {
    /// For priorities up to `rise` above the least. `None` if that takes too many buckets.
    pub fn new(rise: u64, shift: u32) -> Option<Self> {
        let count = Some((rise >> shift) + 2).filter(|&count| count <= MOST_BUCKETS)?;
        let count = (count as usize).next_power_of_two();
        let ring = std::iter::repeat_with(Vec::new).take(count).collect();
        Some(Self { ring, filled: vec![0; count.div_ceil(WORD)], shift, level: 0 })
    }

    pub fn start_at(&mut self, priority: u32) {
        self.level = (priority >> self.shift) as usize;
    }

    /// The least priority of the open bucket.
    #[inline(always)]
    pub fn floor(&self) -> u32 {
        (self.level << self.shift) as u32
    }

    #[inline(always)]
    pub fn push(&mut self, priority: u32, item: T) {
        let place = (priority >> self.shift) as usize & (self.ring.len() - 1);
        self.ring[place].push(item);
        self.filled[place / WORD] |= 1 << (place % WORD);
    }

    /// As [`push`](Self::push), but a small ring's one word of bits stays in a register.
    #[inline(always)]
    pub fn push_all(&mut self, priorities: &[u32], items: &[T])
    where
        T: Copy,
    {
        let (ring, shift, pairs) = (&mut self.ring[..], self.shift, priorities.iter().zip(items));
        if ring.len() > WORD {
            return pairs.for_each(|(&priority, &item)| self.push(priority, item));
        }
        let mut filled = 0;
        for (&priority, &item) in pairs {
            let place = (priority >> shift) as usize & (ring.len() - 1);
            ring[place].push(item);
            filled |= 1 << place;
        }
        self.filled[0] |= filled;
    }

    /// The bucket that is open.
    #[inline(always)]
    pub fn open(&mut self) -> &mut Vec<T> {
        let place = self.level & (self.ring.len() - 1);
        &mut self.ring[place]
    }

    /// Goes on from the open bucket, which is empty, to the next that is not. False if there is none.
    #[inline(always)]
    pub fn open_next(&mut self) -> bool {
        let last = self.ring.len() - 1;
        let place = self.level & last;
        let (mut word, mut bits) = (place / WORD, !0 << (place % WORD));
        self.filled[word] &= !(1 << (place % WORD));
        for _ in 0..=self.filled.len() {
            bits &= self.filled[word];
            if bits != 0 {
                self.level += (word * WORD + bits.trailing_zeros() as usize).wrapping_sub(place) & last;
                return true;
            }
            (word, bits) = ((word + 1) & (self.filled.len() - 1), !0);
        }
        false
    }
}
