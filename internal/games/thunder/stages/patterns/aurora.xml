<!-- Aurora | 极光 -->
<bulletml>
  <!-- Curtains of light that ripple as they fall. -->
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <actionRef label="gold"><param>$rand*24</param><param>7.5+10*$rank-(7.5+10*$rank)%1</param></actionRef>
        <actionRef label="pink"><param>$rand*24</param><param>7.5+10*$rank-(7.5+10*$rank)%1</param></actionRef>
        <actionRef label="violet"><param>$rand*24</param><param>7.5+10*$rank-(7.5+10*$rank)%1</param></actionRef>
      </action>
    </repeat>
  </action>
  <action label="gold">
    <repeat>
      <times>3+3*$rank</times>
      <action>
        <fire>
          <direction type="absolute">68+$1</direction>
          <speed>1.5+0.6*$rank</speed>
          <bulletRef label="gold-rice"/>
        </fire>
        <repeat>
          <times>$2</times>
          <action>
            <fire>
              <direction type="sequence">200/$2</direction>
              <speed type="sequence">0</speed>
              <bulletRef label="gold-rice"/>
            </fire>
          </action>
        </repeat>
        <wait>6</wait>
      </action>
    </repeat>
    <wait>44-40*$rank</wait>
  </action>
  <action label="pink">
    <repeat>
      <times>3+3*$rank</times>
      <action>
        <fire>
          <direction type="absolute">68+$1</direction>
          <speed>1.5+0.6*$rank</speed>
          <bulletRef label="pink-rice"/>
        </fire>
        <repeat>
          <times>$2</times>
          <action>
            <fire>
              <direction type="sequence">200/$2</direction>
              <speed type="sequence">0</speed>
              <bulletRef label="pink-rice"/>
            </fire>
          </action>
        </repeat>
        <wait>6</wait>
      </action>
    </repeat>
    <wait>44-40*$rank</wait>
  </action>
  <action label="violet">
    <repeat>
      <times>3+3*$rank</times>
      <action>
        <fire>
          <direction type="absolute">68+$1</direction>
          <speed>1.5+0.6*$rank</speed>
          <bulletRef label="violet-rice"/>
        </fire>
        <repeat>
          <times>$2</times>
          <action>
            <fire>
              <direction type="sequence">200/$2</direction>
              <speed type="sequence">0</speed>
              <bulletRef label="violet-rice"/>
            </fire>
          </action>
        </repeat>
        <wait>6</wait>
      </action>
    </repeat>
    <wait>44-40*$rank</wait>
  </action>
  <bullet label="gold-rice">
    <action>
      <actionRef label="ripple"><param>1</param></actionRef>
    </action>
  </bullet>
  <bullet label="pink-rice">
    <action>
      <actionRef label="ripple"><param>-1</param></actionRef>
    </action>
  </bullet>
  <bullet label="violet-rice">
    <action>
      <actionRef label="ripple"><param>1</param></actionRef>
    </action>
  </bullet>
  <action label="ripple">
    <changeDirection><direction type="sequence">0.7*$1</direction><term>25</term></changeDirection>
    <wait>25</wait>
    <repeat>
      <times>3</times>
      <action>
        <changeDirection><direction type="sequence">-0.7*$1</direction><term>50</term></changeDirection>
        <wait>50</wait>
        <changeDirection><direction type="sequence">0.7*$1</direction><term>50</term></changeDirection>
        <wait>50</wait>
      </action>
    </repeat>
  </action>
  <action label="top-dart">
    <repeat>
      <times>9999</times>
      <action>
        <wait>200-90*$rank</wait>
        <fire><direction type="aim">-24</direction><speed>1.7+0.7*$rank</speed><bulletRef label="red-ring"/></fire>
        <repeat>
          <times>2</times>
          <action>
            <fire>
              <direction type="sequence">24</direction>
              <speed>1.7+0.7*$rank</speed>
              <bulletRef label="red-ring"/>
            </fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>
  <bullet label="red-ring"/>
</bulletml>
